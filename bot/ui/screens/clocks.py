"""Shows a game's clock, and handles the Claim, More time and Refresh buttons."""

from bot import store
from bot.engine import Side
from bot.model import MINUTE, Game
from bot.play.errors import GameOverError
from bot.play.games import clocks, lookup
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control
from bot.ui.messages.clock_words import duration
from bot.ui.messages.markup import countdown, lines


@control("claim")
async def claim(ctx: Context, game_id: int, revision: int) -> None:
    await ctx.show(await clocks.claim(ctx.request, game_id, revision))


@control("more_time")
async def more_time(ctx: Context, game_id: int, revision: int) -> None:
    await ctx.show(await clocks.give_more_time(ctx.request, game_id, revision, ctx.pressed_id or 0))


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
        away = away_lines(say, game, ctx.request.now)
        await ctx.privately(Message(lines(with_time(say, game, call, ctx.request.now), away)))


def refresh_button(say: Catalogue, game: Game) -> Button:
    return refresh.button(say("button-refresh"), game.id)


def with_time(say: Catalogue, game: Game, call: str, now: int) -> str:
    """Return `call`, a line saying whose turn it is, with any deadline or time left added."""
    if not (clock := game.clock).deadline:
        return call
    is_first_move = game.is_first_turn and not game.placing
    if clock.lost_at and (is_first_move or clock.lost_at < clock.deadline):
        call = f"{call} {say('first-move-by', deadline_by=clock.lost_at)}"
    elif clock.lost_at and not game.terms.increment:
        call = f"{call} {say('move-by', deadline_by=clock.lost_at)}"
    elif not clock.lost_at:
        call = f"{call} {say('deadline', deadline_at=clock.deadline)}"
    return lines(call, _times_left(say, game, now) if game.terms.increment else None)


def away_lines(say: Catalogue, game: Game, now: int) -> str:
    """Return a line for each player of a slow game who is away, saying until when."""
    absences = ((game.player(side), game.away_until(side, now)) for side in Side)
    return lines(*(say("is-away", player=who, until_on=until) for who, until in absences if until))


def _times_left(say: Catalogue, game: Game, now: int) -> str:
    """Return the line that gives each player's time, on a clock that lasts the whole game."""
    times, in_hand = [], game.time_in_hand(now)
    for side in filter(lambda side: game.player(side).is_person, Side):
        left = in_hand.of(side)
        if not game.terms.live:
            time = duration(say, left)
        elif side is game.side_to_act:
            time = countdown(game.clock.deadline)
        else:
            time = f"{left // MINUTE}:{left % MINUTE:02}"
        times.append(say("time-left", side=side, time=time))
    return f"⏱️ {' · '.join(times)}"
