"""/deblockle hint, and the Review and Replay buttons under a finished game."""

import asyncio
from functools import partial

from bot.ai.teaching import hints, review
from bot.engine.record import Record
from bot.play.fair_play import off_limits, refuse_help
from bot.play.finding import finished_game, my_game, my_turn
from bot.play.moving import legal_moves
from bot.play.recording import history_of, record_of
from bot.play.refusals import Reason, RefusalError
from bot.store.games import Game
from bot.ui.message import Attachment, Message
from bot.ui.messages.advice import hint_message, review_message, turning_point_message
from bot.ui.pictures import replay_gif
from bot.ui.visit import Visit
from renderer import draw_advantage_plot

_SECONDS_A_HINT = 1
_SECONDS_A_REVIEW = 12


async def hint(visit: Visit) -> None:
    request, sql = visit.request, visit.request.db.read
    game, _ = await my_game(sql, request)
    if not game.terms.level:
        raise RefusalError(Reason.NO_HINTS_AGAINST_PEOPLE)
    legal_moves(game := await my_turn(sql, request, game.id, game.revision))
    await refuse_help(sql, request, game.position)
    await visit.take_time()
    job = partial(hints.hint, game.position, await history_of(sql, game))
    found = await visit.client.workers.think(job, _SECONDS_A_HINT)
    await visit.privately(hint_message(visit.say, game, found))


async def review_game(visit: Visit, game_id: int) -> None:
    game, record = await _finished(visit, game_id)
    request, workers = visit.request, visit.client.workers
    job = partial(review.review, record, workers.budget(_SECONDS_A_REVIEW))
    found = await workers.run_long(job, for_member=request.member.id)
    # A game with a friend from a chosen start must not be a way round the rule for hints.
    points = [
        point
        for point in found.turning_points
        if not await off_limits(request.db.read, request, point.position)
    ]
    marks = [point.number for point in points]
    plot = await asyncio.to_thread(draw_advantage_plot, found.golds_chances, marks)
    await visit.privately(
        review_message(visit.say, game, found._replace(turning_points=points), plot)
    )
    for badge, point in enumerate(points, 1):
        await visit.privately(turning_point_message(visit.say, game, badge, point))


async def replay_game(visit: Visit, game_id: int) -> None:
    game, record = await _finished(visit, game_id)
    job = partial(replay_gif, record)
    gif = await visit.client.workers.run_long(job, for_member=visit.request.member.id)
    about = visit.say("replay", game=game, gold=game.gold, blue=game.blue)
    alt_text = visit.say("alt-replay", moves=len(record.moves))
    await visit.privately(Message(about, Attachment(f"game-{game.number}.gif", gif, alt_text)))


async def _finished(visit: Visit, game_id: int) -> tuple[Game, Record]:
    game = await finished_game(visit.request.db.read, visit.request, game_id)
    await visit.take_time()
    return game, await record_of(visit.request.db.read, game)
