"""Ending a game, and what that does to the ratings."""

from dataclasses import replace

from openskill.models import PlackettLuce

from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.play.finding import pressed_game
from bot.play.request import DAY, Request
from bot.store import games, moves, posts, standings
from bot.store.database import Session
from bot.store.games import Game
from bot.store.posts import News, Post
from bot.store.standings import RatingChange
from bot.store.terms import Unrated

RATED_GAMES_A_DAY = 5
"""For one pair, so that two friends cannot farm a rating."""

_MODEL = PlackettLuce()


async def resign(request: Request, game_id: int) -> Game:
    async with request.transaction() as sql:
        game, side = await pressed_game(sql, request, game_id)
        game = replace(game, revision=game.revision + 1)
        game = await end(sql, game, Outcome(Ending.RESIGNED, side.other), request.now)
        await games.save(sql, game)
        post = Post.of(game, News.END, side, await moves.last_turn(sql, game))
        await posts.owe(sql, post, request.now)
    return game


async def end(sql: Session, game: Game, outcome: Outcome, now: int) -> Game:
    """The game with its result, for the caller to save. Both ratings change here."""
    unrated = game.unrated or await _spared(sql, game, outcome, now)
    if not unrated:
        await _rate(sql, game, outcome.winner)
    return replace(game, outcome=outcome, ended_at=now, unrated=unrated)


async def _spared(sql: Session, game: Game, outcome: Outcome, now: int) -> Unrated | None:
    """Why a game that began as rated leaves the ratings alone after all."""
    if outcome.ending in (Ending.REPETITION, Ending.MOVE_LIMIT):
        return Unrated.BLOCKADE

    loser = outcome.winner.other if outcome.winner else Side.GOLD
    member, opponent = game.player(loser), game.player(loser.other)
    recent = await games.ended_since(sql, game.server_id, member, now - DAY)
    if sum(not old.unrated and bool(old.side_of(opponent)) for old in recent) >= RATED_GAMES_A_DAY:
        return Unrated.PAIR_LIMIT

    if outcome.ending is Ending.RESIGNED and (await moves.past(sql, game)).sides_moved < len(Side):
        left_early = (
            old.unrated is Unrated.EARLY_EXIT and old.outcome.winner is not old.side_of(member)
            for old in recent
            if old.outcome
        )
        if not any(left_early):
            return Unrated.EARLY_EXIT
    return None


async def _rate(sql: Session, game: Game, winner: Side | None) -> None:
    old = {side: await standings.get(sql, game.server_id, game.player(side)) for side in Side}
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
        await standings.save(sql, game.server_id, new)
        await standings.add_change(sql, game.id, side, RatingChange(old[side].rating, new.rating))
