"""Hints and reviews."""

from dataclasses import replace
from functools import partial

from bot import store
from bot.ai.teaching import hints, review
from bot.ai.teaching.hints import Hint
from bot.ai.teaching.review import Review
from bot.model.game import Game
from bot.play import lookup
from bot.play.errors import Reason, RefusalError
from bot.play.fair_play import off_limits, refuse_help
from bot.play.moves import game_to_tap
from bot.play.records import history_of, record_of
from bot.play.request import Request
from bot.play.workers import by_deadline

_SECONDS_A_HINT = 1
_SECONDS_A_REVIEW = 12


async def game_to_hint(request: Request) -> Game:
    game, _ = await lookup.my_game(request.read, request)
    if not game.terms.level:
        raise RefusalError(Reason.NO_HINTS_AGAINST_PEOPLE)
    game = await game_to_tap(request, game.id, game.revision)
    await refuse_help(request.read, request, game.position)
    return game


async def hint(request: Request, game: Game) -> Hint:
    if not game.helped:
        async with request.transaction() as tx:
            await store.games.save_only(tx.sql, replace(game, helped=True), "helped")
    workers, history = request.services.workers, await history_of(request.read, game)
    job = partial(
        by_deadline, partial(hints.hint, game.position, history), workers.budget(_SECONDS_A_HINT)
    )
    return await workers.for_extras.run(job, _SECONDS_A_HINT)


async def review_of(request: Request, game: Game) -> Review:
    workers, record = request.services.workers, await record_of(request, game)
    job = partial(by_deadline, partial(review.review, record), workers.budget(_SECONDS_A_REVIEW))
    found = await workers.for_extras.run(job, _SECONDS_A_REVIEW)
    # A game with a friend from a chosen start must not be a way round the rule for hints.
    points = [
        point
        for point in found.turning_points
        if not await off_limits(request.read, request, point.position)
    ]
    return found._replace(turning_points=points)
