"""Placing the opponent's blocks in the printed set-up."""

from dataclasses import replace

from bot import store
from bot.engine.block import ORIENTATIONS
from bot.engine.outcome import outcome_of
from bot.engine.placing import Placing
from bot.model import Game, News
from bot.play import Reason, RefusalError, Request, Transaction
from bot.play.games import lookup
from bot.play.games.lifecycle import announce, end_game
from bot.store.database import Session


def check_choice(game: Game, placing: Placing, placed: int, orientation: int) -> None:
    """Refuse to place a block if the screen is out of date, or no waiting block has that top.

    `placed` is how many blocks the member's screen showed as placed. `orientation` is an index into
    `ORIENTATIONS`.
    """
    tops = {block.top for block in placing.waiting}
    if placed != placing.placed:
        raise RefusalError(Reason.OLD_BOARD, game=game)
    if orientation >= len(ORIENTATIONS) or ORIENTATIONS[orientation][0] not in tops:
        raise RefusalError(Reason.UNKNOWN_CONTROL)


async def place(
    request: Request, game_id: int, revision: int, placed: int, orientation: int
) -> Game:
    async with request.transaction() as tx:
        game, placing = await my_placing(tx.sql, request, game_id, revision)
        check_choice(game, placing, placed, orientation)
        return await save(tx, game, placing.place(*ORIENTATIONS[orientation]))


async def undo(request: Request, game_id: int, revision: int, placed: int) -> Game:
    """Take back the last block that the member placed in the set-up before the first move.

    Refuses unless `revision` and `placed`, the number of blocks placed, are still as their screen
    showed.
    """
    async with request.transaction() as tx:
        game, placing = await my_placing(tx.sql, request, game_id, revision)
        if placed != placing.placed or not (before := placing.undone):
            raise RefusalError(Reason.OLD_BOARD, game=game)
        return await save(tx, game, before)


async def place_the_rest(request: Request, game_id: int, revision: int) -> Game:
    async with request.transaction() as tx:
        game, placing = await my_placing(tx.sql, request, game_id, revision)
        return await save(tx, game, placing.place_the_rest())


async def save(tx: Transaction, game: Game, after: Placing) -> Game:
    placer, first = game.side_to_act, after.position.turn
    start = after.position.skip_if_stuck() if after.finished else after.position
    game = replace(game, start=start, position=start, placed=after.placed)
    if after.finished:
        game = replace(game, placed=None)
        if outcome := outcome_of(start):
            return await end_game(tx, game, outcome, placer)
        return await announce(tx, game.next_revision(), News.SET_UP, first)
    if after.placer is not placer:
        return await announce(tx, game.next_revision(), News.PLACED, placer)
    await store.games.save(tx.sql, game := game.without_first_move_limit())
    return game


async def my_placing(
    sql: Session, request: Request, game_id: int, revision: int
) -> tuple[Game, Placing]:
    game = await lookup.my_turn(sql, request, game_id, revision)
    if not game.placing:
        raise RefusalError(Reason.OLD_BOARD, game=game)
    return game, game.placing
