"""The Replay button, and posting a position, a review or a replay for the channel to see."""

from dataclasses import replace
from functools import partial

from bot.engine import Side
from bot.features.study.actions import history, reviews
from bot.features.study.actions.errors import StudyReason
from bot.features.study.ui.wording import overview_message, step_message
from bot.model import Game
from bot.play import RefusalError
from bot.play.games import lookup, records
from bot.ui.context import Context
from bot.ui.messages import Attachment, Catalogue, Message, control, lines
from bot.ui.messages.captions import caption
from bot.ui.pictures import replay_gif
from bot.ui.places import viewer_of


@control("replay")
async def replay(ctx: Context, game_id: int) -> None:
    game = await lookup.finished_game(ctx.request.read, ctx.request, game_id)
    async with ctx.slow_work():
        message = await _replay_message(ctx, ctx.say, game)
    await ctx.privately(message.with_buttons(share_replay.button(ctx.say("button-share"), game_id)))


@control("share_position")
async def share_position(ctx: Context, game_id: int, number: int) -> None:
    step = await history.step(ctx.request, game_id, number)
    refuse_unless_shareable(ctx, step.game)
    await share(ctx, step_message(ctx.say_between(ctx.request.member), step))


@control("share_review")
async def share_review(ctx: Context, game_id: int) -> None:
    refuse_unless_shareable(ctx, game := await history.game_to_review(ctx.request, game_id))
    async with ctx.slow_work(same_screen=True):
        found = await reviews.review_game(ctx.request, game)
        message = await overview_message(ctx, ctx.say_between(ctx.request.member), game, found)
    await share(ctx, message)


@control("share_replay")
async def share_replay(ctx: Context, game_id: int) -> None:
    game = await lookup.finished_game(ctx.request.read, ctx.request, game_id)
    refuse_unless_shareable(ctx, game)
    async with ctx.slow_work(same_screen=True):
        message = await _replay_message(ctx, ctx.say_between(ctx.request.member), game)
    await share(ctx, message)


def refuse_unless_shareable(ctx: Context, game: Game | None) -> None:
    """Refuse to share in a channel that is closed to games, or to share another's private game.

    A game may be shared by its players, and by anyone if it is in this channel or in a public one.
    """
    ctx.request.refuse_unless_games_allowed()
    everyone = viewer_of(ctx.interaction.client, ctx.request.place, member=ctx.request.member)
    if game and not everyone.may_see(game.place, game.players):
        raise RefusalError(StudyReason.NOT_YOURS_TO_SHARE)


async def share(ctx: Context, message: Message) -> None:
    by = ctx.say_between(ctx.request.member)("shared-by", player=ctx.request.member)
    await ctx.publicly(replace(message, text=lines(message.text, by)))


async def _replay_message(ctx: Context, say: Catalogue, game: Game) -> Message:
    """Build the message with a game's animated replay. Call it within `ctx.slow_work`."""
    record = await records.record_of(ctx.request, game)
    if game.placing:
        record = replace(record, start=game.placing.visible)
    # Usernames, because display names may use scripts that the picture's font lacks.
    names = {side: game.player(side).username or say.name(game.player(side)) for side in Side}
    gif = await ctx.request.services.workers.draw(
        partial(replay_gif, record, *caption(say, names, game.outcome))
    )
    about = say("replay", game=game, gold=game.gold, blue=game.blue)
    alt_text = say("alt-replay", moves=game.move_count)
    return Message(about, Attachment(f"game-{game.number}.gif", gif, alt_text))
