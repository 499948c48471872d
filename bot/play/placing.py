"""Placing the opponent's blocks in the printed set-up."""

from dataclasses import replace

from bot.engine.block import ORIENTATIONS
from bot.engine.outcome import outcome_of
from bot.engine.placing import Placing
from bot.play.announcing import announce
from bot.play.clock import next_turn
from bot.play.ending import finish
from bot.play.finding import my_turn, unchanged
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import games
from bot.store.database import Database, Session
from bot.store.games import Game
from bot.store.posts import News


async def my_placing(
    sql: Session, request: Request, game_id: int, revision: int
) -> tuple[Game, Placing]:
    game = await my_turn(sql, request, game_id, revision)
    if not game.placing:
        raise RefusalError(Reason.OLD_BOARD, game=game)
    return game, game.placing


def check_choice(game: Game, placing: Placing, placed: int, orientation: int) -> None:
    """The choice was made on a screen that showed `placed` blocks."""
    tops = {block.top for block in placing.waiting}
    if placed != placing.placed:
        raise RefusalError(Reason.OLD_BOARD, game=game)
    if orientation >= len(ORIENTATIONS) or ORIENTATIONS[orientation][0] not in tops:
        raise RefusalError(Reason.UNKNOWN_CONTROL)


async def place(
    request: Request, game_id: int, revision: int, placed: int, orientation: int
) -> Game:
    async with request.transaction() as sql:
        game, placing = await my_placing(sql, request, game_id, revision)
        check_choice(game, placing, placed, orientation)
        return await _save(sql, game, placing.place(*ORIENTATIONS[orientation]), request.now)


async def place_the_rest(request: Request, game_id: int, revision: int) -> Game:
    async with request.transaction() as sql:
        game, placing = await my_placing(sql, request, game_id, revision)
        return await _save(sql, game, placing.place_the_rest(), request.now)


async def computer_placing(
    db: Database, thought_about: Game, after: Placing, now: int
) -> Game | None:
    async with db.transaction(thought_about.server_id) as sql:
        game = await unchanged(sql, thought_about)
        return game and await _save(sql, game, after, now)


async def _save(sql: Session, game: Game, after: Placing, now: int) -> Game:
    placer, first = game.side_to_act, after.position.turn
    start = after.position.skip_if_stuck() if after.finished else after.position
    game = replace(game, start=start, position=start, placed=after.placed)
    if after.finished:
        game = replace(game, placed=None)
        if outcome := outcome_of(start):
            return await finish(sql, game, outcome, placer, now)
        return await announce(sql, next_turn(game, now), News.SET_UP, first, now)
    if after.placer is not placer:
        return await announce(sql, next_turn(game, now), News.PLACED, placer, now)
    await games.save(sql, game)
    return game
