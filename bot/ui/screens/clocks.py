"""The time on a board, and what the waiting player can do when it is up."""

from discord import ButtonStyle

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
    """Where the bot can only answer, this gives it the chance to."""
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


def claim_button(say: Catalogue, game: Game) -> Button:
    return claim.button(say("button-claim"), game.id, game.revision, style=ButtonStyle.danger)


def with_time(say: Catalogue, game: Game, call: str) -> str:
    """The call to move, and how long there is for it."""
    if not (clock := game.clock).deadline:
        return call
    lost_at = clock.lost_at or clock.deadline
    if not game.time_left:
        return f"{call} {say('deadline', deadline_at=lost_at)}"
    times = [
        say(
            "time-left",
            side=side,
            time=countdown(clock.deadline)
            if side is game.side_to_act
            else _minutes(game.time_left.of(side)),
        )
        for side in Side
        if game.player(side).is_person
    ]
    first = say("first-move-by", deadline_at=lost_at) if lost_at < clock.deadline else None
    return lines(f"{call} {first}" if first else call, f"⏱️ {' · '.join(times)}")


def _minutes(seconds: int) -> str:
    return f"{seconds // MINUTE}:{seconds % MINUTE:02}"
