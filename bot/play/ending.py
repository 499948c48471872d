"""Ending a game, and what that does to the ratings."""

from dataclasses import replace

from openskill.models import PlackettLuce

from bot.engine.board import Side
from bot.engine.outcome import BLOCKADES, Ending, Outcome
from bot.play.announcing import announce
from bot.play.finding import pressed_game
from bot.play.request import DAY, Request
from bot.store import games, moves, servers, standings
from bot.store.database import Session
from bot.store.games import Game
from bot.store.members import Member
from bot.store.moves import Turn
from bot.store.posts import News
from bot.store.standings import RatingChange
from bot.store.terms import Unrated

RATED_GAMES_A_DAY = 5
"""For one pair, so that two friends cannot farm a rating."""

_MODEL = PlackettLuce()


async def resign(request: Request, game_id: int) -> Game:
    async with request.transaction() as sql:
        game, side = await pressed_game(sql, request, game_id)
        return await finish(sql, game, Outcome(Ending.RESIGNED, side.other), side, request.now)


async def finish(
    sql: Session, game: Game, outcome: Outcome, by: Side | None, now: int, turn: Turn | None = None
) -> Game:
    """Store the result and both ratings. `turn` is the move that ended the game, if one did."""
    unrated = await why_unrated(sql, game, outcome, now)
    if not unrated:
        await _rate(sql, game, outcome.winner)
    game = replace(
        game, outcome=outcome, ended_at=now, unrated=unrated, timer=None, revision=game.revision + 1
    )
    return await announce(sql, game, News.MOVE if turn else News.END, by, now, turn)


async def at_pair_limit(sql: Session, server_id: int, one: Member, other: Member, now: int) -> bool:
    recent = await games.ended_since(sql, server_id, one, now - DAY)
    return sum(not old.unrated and bool(old.side_of(other)) for old in recent) >= RATED_GAMES_A_DAY


async def why_unrated(sql: Session, game: Game, outcome: Outcome, now: int) -> Unrated | None:
    """Why a game that ended now, in this way, would leave the ratings alone."""
    if game.unrated:
        return game.unrated
    if not outcome.counts:
        return Unrated.NO_RESULT
    if outcome.ending in BLOCKADES:
        return Unrated.BLOCKADE

    loser = outcome.winner.other if outcome.winner else Side.GOLD
    member, opponent = game.player(loser), game.player(loser.other)
    if await at_pair_limit(sql, game.server_id, member, opponent, now):
        return Unrated.PAIR_LIMIT

    given_up = outcome.ending in (Ending.RESIGNED, Ending.TIMEOUT)
    if given_up and (await moves.past(sql, game)).sides_moved < len(Side):
        recent = await games.ended_since(sql, game.server_id, member, now - DAY)
        left_early = (
            old.unrated is Unrated.EARLY_EXIT and old.outcome.winner is not old.side_of(member)
            for old in recent
            if old.outcome
        )
        if not any(left_early):
            return Unrated.EARLY_EXIT
    return None


async def _rate(sql: Session, game: Game, winner: Side | None) -> None:
    server = await servers.get(sql, game.server_id)
    old = {side: await standings.get(sql, server, game.player(side)) for side in Side}
    teams = [[_MODEL.rating(mu=old[side].mu, sigma=old[side].sigma)] for side in Side]
    rated = _MODEL.rate(teams, ranks=[float(winner is side.other) for side in Side])
    for side, [rating] in zip(Side, rated, strict=True):
        new = replace(
            old[side],
            mu=rating.mu,
            sigma=rating.sigma,
            wins=old[side].wins + (winner is side),
            losses=old[side].losses + (winner is side.other),
            draws=old[side].draws + (winner is None),
        )
        change = RatingChange(old[side].rating, new.rating)
        await standings.save(sql, server, new)
        await standings.add_change(sql, server, game.id, side, change)
