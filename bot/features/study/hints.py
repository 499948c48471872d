"""Hints, in games against the computer."""

from enum import StrEnum, auto
from functools import partial

from bot import store
from bot.ai import hints
from bot.ai.hints import Hint
from bot.model.game import Game
from bot.play.errors import RefusalError
from bot.play.games import lookup
from bot.play.games.fair_play import refuse_help
from bot.play.games.moves import game_to_tap
from bot.play.games.records import history_of
from bot.play.request import Request
from bot.play.workers import by_deadline

_SECONDS_A_HINT = 1


class HintReason(StrEnum):
    NO_HINTS_AGAINST_PEOPLE = auto()


async def game_to_hint(request: Request, game_id: int | None) -> Game:
    game, _ = await lookup.my_game(request.read, request, game_id)
    if not game.terms.level:
        raise RefusalError(HintReason.NO_HINTS_AGAINST_PEOPLE)
    game = await game_to_tap(request, game.id, game.revision)
    await refuse_help(request.read, request, game.position)
    return game


async def hint(request: Request, game: Game) -> Hint:
    if not game.helped:
        async with request.transaction() as tx:
            await store.games.update(tx.sql, game.id, helped=1)
    workers, history = request.services.workers, await history_of(request.read, game)
    job = partial(
        by_deadline, partial(hints.hint, game.position, history), workers.budget(_SECONDS_A_HINT)
    )
    return await workers.for_extras.run(job, _SECONDS_A_HINT)
