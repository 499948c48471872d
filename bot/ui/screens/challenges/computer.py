"""Beginning a game against the computer, and the buttons that do."""

from dataclasses import replace

from discord import ButtonStyle

from bot.model import Game, Terms
from bot.play import Reason, RefusalError
from bot.play.challenges import making
from bot.play.challenges.options import Options, terms_of
from bot.play.games import ladder
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control
from bot.ui.messages.refusals import explain


@control("play_beginner")
async def play_at_my_level(ctx: Context) -> None:
    """Start a game against the computer, one level above the highest that the member has beaten.

    The member moves first. If they have beaten no level, it is the easiest, with two blocks a side.
    """
    is_new = await ladder.next_level(ctx.request) == ladder.LEVELS[0]
    await play_level(ctx, Options(blocks=2 if is_new else None, first="me"))


def computer_button(say: Catalogue, **looks: object) -> Button:
    return play_at_my_level.button(say("button-play-computer"), **looks)


@control("next_step")
async def next_step(ctx: Context, game_id: int) -> None:
    game, *_ = await making.rematch_of(ctx.request, game_id)
    if not (terms := ladder.next_step(game)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    await play_computer(ctx, terms, rematch_of=game)


def next_step_buttons(say: Catalogue, game: Game) -> list[Button]:
    """After a win against the computer, make a button for a harder game, if there is one.

    That game has one more block a side or, if it already has the most, the computer's next level.
    """
    if not (terms := ladder.next_step(game)):
        return []
    if terms.level == game.terms.level:
        label = say("button-more-blocks", count=terms.gold_blocks)
    else:
        label = say("button-next-level", level=say(f"choice-{terms.level}"))
    return [next_step.button(label, game.id, style=ButtonStyle.success)]


async def play_computer(ctx: Context, terms: Terms, rematch_of: Game | None = None) -> None:
    """Begin a game against the computer, and show it."""
    ctx.refuse_if_forced_private()
    game = await making.play_computer(ctx.request, terms, rematch_of)
    assert game.challenge_id
    await ctx.deliver(game.challenge_id, Message(ctx.say("saved", game=game)))
    await ctx.show(game)


async def why_no_game_here(ctx: Context) -> str | None:
    """Return the reason why the member cannot begin a game here, or None if they can."""
    try:
        ctx.refuse_if_forced_private()
        ctx.request.refuse_unless_games_allowed()
        await making.refuse_unless_room(ctx.request.read, ctx.request, None)
    except RefusalError as refusal:
        return explain(ctx.say, refusal, ctx.links.invite, aside=True).text
    return None


async def with_first_game(ctx: Context, message: Message) -> Message:
    """Add a button to play the computer to a message, or else why the member cannot play here."""
    if why_not := await why_no_game_here(ctx):
        return message.with_line(why_not)
    play = computer_button(ctx.say, style=ButtonStyle.success)
    return replace(message, controls=[play, *message.controls])


async def play_level(ctx: Context, options: Options, level: str | None = None) -> None:
    level = level or await ladder.next_level(ctx.request)
    await play_computer(ctx, terms_of(ctx.request, options, level))
