"""Deciding whether a result is rated, rating it, and voiding it."""

from dataclasses import replace

from bot import store
from bot.engine import Side
from bot.engine.outcome import BLOCKADES, Ending, Outcome
from bot.model import DAY, FORGOTTEN, Game, Member, Server
from bot.model.rating import Result, Unrated, after_game, without_game
from bot.store.database import Session, update

RATED_GAMES_A_DAY = 5
"""The most rated games that one pair can play, so that two friends cannot farm a rating."""


async def at_pair_limit(
    sql: Session, server_id: int, member: Member, opponent: Member, now: int
) -> bool:
    """Whether the member has had the most rated games allowed with this opponent in 24 hours.

    Games against members whose data was erased count too, since this opponent may be one of them.
    """
    recent = await store.games.ended_since(sql, server_id, member, now - DAY)
    between = [old for old in recent if old.side_of(opponent) or old.side_of(FORGOTTEN)]
    return sum(not old.unrated for old in between) >= RATED_GAMES_A_DAY


async def why_unrated(sql: Session, game: Game, outcome: Outcome, now: int) -> Unrated | None:
    """Why a game would not be rated if it ended now in this way, or None if it would be."""
    if (
        game.terms.assigned
        and outcome.ending is Ending.TIMEOUT
        and await _was_cut_short(sql, game, outcome)
    ):
        return Unrated.FORFEIT
    if game.unrated:
        return game.unrated
    if not outcome.counts:
        return Unrated.NO_RESULT
    if outcome.ending in BLOCKADES:
        return Unrated.BLOCKADE

    loser = outcome.winner.other if outcome.winner else Side.GOLD
    member, opponent = game.player(loser), game.player(loser.other)
    # By the winner's count, or a friend's forget-me would be a way out of any loss.
    if await at_pair_limit(sql, game.place.server_id, opponent, member, now):
        return Unrated.PAIR_LIMIT

    if await _was_cut_short(sql, game, outcome):
        if not outcome.winner:
            return Unrated.NOT_BEGUN
        recent = await store.games.ended_since(sql, game.place.server_id, member, now - DAY)
        left_early = (
            old.unrated is Unrated.EARLY_EXIT and old.outcome.winner is not old.side_of(member)
            for old in recent
            if old.outcome
        )
        if not any(left_early):
            return Unrated.EARLY_EXIT
    return None


async def rate(sql: Session, game: Game) -> None:
    if game.unrated or not (game.outcome and game.ended_at):
        return
    server = await store.servers.get(sql, game.place.server_id)
    old = {side: await store.standings.get(sql, server, game.player(side)) for side in Side}
    rated = after_game(old, winner := game.outcome.winner)
    if winner and await _was_cut_short(sql, game, game.outcome):
        del rated[winner]
    for side, new in rated.items():
        active = replace(new, played_at=game.ended_at, is_idle=False)
        await store.standings.save(sql, server, active)
        await store.standings.add_change(sql, server, game.id, side, old[side], new)
    await store.standings.mark_idle(sql, server, game.ended_at)


async def void(sql: Session, game: Game) -> set[int]:
    """Undo a game's effect on its players' ratings and win counts, and mark it as voided.

    Returns the seasons whose standings changed.
    """
    assert game.outcome
    undone, winner = await store.standings.remove_changes(sql, game.id), game.outcome.winner
    for side, season, *changes in undone:
        server = Server(game.place.server_id, season=season)
        result = (Result.WIN if side is winner else Result.LOSS) if winner else Result.DRAW
        old = await store.standings.get(sql, server, game.player(side))
        if (new := without_game(old, result, *changes)).games > 0:
            await store.standings.save(sql, server, new)
        else:
            await store.standings.remove(sql, server, old.member)
    await update(sql, "games", game.id, unrated=Unrated.VOIDED)
    return {season for _, season, _, _ in undone}


async def _was_cut_short(sql: Session, game: Game, outcome: Outcome) -> bool:
    """Whether the game ended by resignation, time-out or agreement before both sides had moved."""
    by_players = outcome.ending in (Ending.RESIGNED, Ending.TIMEOUT, Ending.AGREED)
    return by_players and set((await store.moves.past(sql, game)).sides) != set(Side)
