"""Loading a review or one of its mistakes for a screen, which may mean working the review out."""

from bot.ai.verdicts import Review
from bot.features.study import queries
from bot.features.study.actions import history, reviews
from bot.features.study.actions.reviews import Mistake
from bot.model import Game
from bot.ui.context import Context


async def review_of(ctx: Context, game: Game) -> Review:
    """Return a game's review, computing and storing it if there is none yet.

    Only in that case is the reply to Discord deferred.
    """
    if stored := await queries.review(ctx.request.read, game):
        return stored
    async with ctx.slow_work(same_screen=ctx.pressed_in_private):
        return await reviews.review_game(ctx.request, game)


async def mistake_of(ctx: Context, game_id: int, number: int) -> Mistake:
    step = await history.step(ctx.request, game_id, number)
    return await reviews.mistake(ctx.request, step, await review_of(ctx, step.game))
