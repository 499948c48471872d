"""Shows a game's clock, and handles the Claim, More time and Refresh buttons."""

from bot import store
from bot.engine import Side
from bot.model import MINUTE, Game
from bot.play.errors import GameOverError
from bot.play.games import clocks, lookup
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control
from bot.ui.messages.markup import countdown, lines


@control("claim")
async def claim(ctx: Context, game_id: int, revision: int) -> None:
    await ctx.show(await clocks.claim(ctx.request, game_id, revision))


@control("more_time")
async def more_time(ctx: Context, game_id: int, revision: int) -> None:
    await ctx.show(await clocks.give_more_time(ctx.request, game_id, revision))


@control("refresh")
async def refresh(ctx: Context, game_id: int) -> None:
    """Handle the Refresh button: send a game's queued posts, or else say whose turn it is.

    The button is for places where the bot can post only in answer to an interaction.
    """
    say, game = ctx.say, await lookup.any_game(ctx.request.read, ctx.request, game_id)
    if await store.outbox.of_subject(ctx.request.read, game_id):
        await ctx.show(game)
    elif game.outcome:
        raise GameOverError(game)
    else:
        call = say("nothing-new", game=game, player=game.mover)
        await ctx.privately(Message(with_time(say, game, call)))


def refresh_button(say: Catalogue, game: Game) -> Button:
    return refresh.button(say("button-refresh"), game.id)


def with_time(say: Catalogue, game: Game, call: str) -> str:
    """Return `call`, a line saying whose turn it is, with any deadline or time left added."""
    if not (clock := game.clock).deadline:
        return call
    lost_at = clock.lost_at or clock.deadline
    if not game.time_left:
        return f"{call} {say('deadline', deadline_at=lost_at)}"
    times = []
    for side in Side:
        minutes, seconds = divmod(game.time_left.of(side), MINUTE)
        time = countdown(clock.deadline) if side is game.side_to_act else f"{minutes}:{seconds:02}"
        if game.player(side).is_person:
            times.append(say("time-left", side=side, time=time))
    first = say("first-move-by", deadline_at=lost_at) if lost_at < clock.deadline else None
    return lines(f"{call} {first}" if first else call, f"⏱️ {' · '.join(times)}")
