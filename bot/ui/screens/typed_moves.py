"""/move and its autocomplete: in a game, or in the lesson or puzzle that the member has in hand."""

from contextlib import suppress

from discord.app_commands import Choice

from bot.engine import AmbiguousMoveError, MoveError
from bot.engine.errors import SlipError
from bot.engine.suggestions import suggest
from bot.features.lessons.ui import lessons
from bot.features.puzzles import ui as puzzles
from bot.features.study.ui import retry
from bot.model.game import Game
from bot.play.errors import RefusalError
from bot.play.games import limits, moves
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages.controls import Button
from bot.ui.messages.message import Message
from bot.ui.messages.refusals import explain
from bot.ui.screens.moves import tapping_in
from bot.ui.tapping import Tapping

_MOST_CHOICES = 25


async def _suggest(ctx: Context, typed: str) -> list[Choice[str]]:
    limits.check_length(typed)
    exercise, game = await _exercise(ctx), await moves.game_awaiting_move(ctx.request)
    french_speaker = ctx.request.member.speaks_french
    found = (
        suggest(position, typed, _MOST_CHOICES, french_speaker=french_speaker)
        for position in (exercise and exercise[1].position, game and game.position)
        if position
    )
    # Discord may submit a choice's label in place of its value, so they are the same text.
    labels = map(ctx.say.suggestion, next(filter(None, found), []))
    return [Choice(name=label, value=label) for label in labels]


@command("move", autocomplete={"move": _suggest})
async def typed_move(ctx: Context, move: str) -> None:
    limits.check_length(move)
    if (exercise := await _exercise(ctx)) and await _answer_exercise(ctx, *exercise, move):
        return
    try:
        game = await moves.play_typed(ctx.request, move)
    except moves.UndecidedError as undecided:
        await ctx.privately(tapping_in(undecided.game).question(ctx.say, undecided.doubt))
    except RefusalError as refusal:
        if not (several := moves.awaiting_move_here(ctx.request, refusal.facts.get("games", []))):
            raise
        ways = [_way_into(ctx, each, move) for each in several]
        await ctx.privately(Message(ctx.say("which-game"), controls=ways))
    else:
        await ctx.show(game)


def _way_into(ctx: Context, game: Game, text: str) -> Button:
    name, fitting = ctx.say("the-game", game=game), moves.fitting(ctx.request, game.position, text)
    return tapping_in(game).button(ctx.say, name, fitting)


async def _exercise(ctx: Context) -> tuple[str, Tapping] | None:
    """Its name, and its position."""
    if not (exercise := ctx.request.exercise):
        return None
    if exercise.kind == "lesson":
        return ctx.say("the-lesson", number=exercise.number + 1), lessons.tapping_in(
            exercise.number
        )
    # A puzzle may have closed since, and a position may have come up in a rated game.
    with suppress(RefusalError):
        if exercise.kind == "retry":
            return ctx.say("the-retry"), await retry.tapping_in(ctx, exercise.number, exercise.step)
        return ctx.say("the-puzzle"), await puzzles.tapping_in(ctx, exercise.number)
    return None


async def _answer_exercise(ctx: Context, name: str, exercise: Tapping, text: str) -> bool:
    """False if the text is for the member's game after all.

    Even a wrong answer may be a legal move in that game, so nothing is played there unasked.
    """
    say, request = ctx.say, ctx.request
    game, here = (
        await moves.game_awaiting_move(request),
        moves.fitting(request, exercise.position, text),
    )
    is_done = bool(request.exercise and request.exercise.done)
    if game and is_done and not here and not exercise.position.winner:
        return False
    if game and moves.fitting(request, game.position, text):
        ways = [exercise.button(say, name, here), _way_into(ctx, game, text)]
        await ctx.privately(Message(say("game-or-exercise", game=game), controls=ways))
    elif is_done and not here:
        await ctx.privately(Message(say("exercise-done", name=name)))
    else:
        await _play_in(ctx, name, exercise, text)
    return True


async def _play_in(ctx: Context, name: str, exercise: Tapping, text: str) -> None:
    try:
        move = moves.read(ctx.request, exercise.position, text)
    except (AmbiguousMoveError, SlipError) as doubt:
        await ctx.privately(exercise.question(ctx.say, doubt))
    except MoveError as refusal:
        told = ctx.say("in-exercise", name=name, refusal=explain(ctx.say, refusal).text)
        await ctx.privately(Message(told, controls=[exercise.button(ctx.say, name, ())]))
    else:
        await exercise.land.handler(ctx, *exercise.numbers, move.origin, move.tipped, move.end)
