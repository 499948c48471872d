"""/move and its autocomplete: in a game, or in the lesson or puzzle that the member has in hand."""

from discord.app_commands import Choice

from bot.engine import AmbiguousMoveError
from bot.engine.errors import SlipError
from bot.engine.suggestions import suggest
from bot.play import limits, moves
from bot.ui.context import Context
from bot.ui.core.commands import command
from bot.ui.core.message import Message
from bot.ui.core.tapping import Tapping
from bot.ui.features import lessons, puzzles
from bot.ui.features.moves import tapping_in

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
    if exercise := await _exercise(ctx):
        await _answer_exercise(ctx, *exercise, move)
        return
    try:
        game = await moves.play_typed(ctx.request, move)
    except moves.UndecidedError as undecided:
        await ctx.privately(tapping_in(undecided.game).question(ctx.say, undecided.doubt))
    else:
        await ctx.show(game)


async def _exercise(ctx: Context) -> tuple[str, Tapping] | None:
    """Its name, and its position."""
    if not (exercise := ctx.request.exercise):
        return None
    if exercise.kind == "lesson":
        return ctx.say("the-lesson", number=exercise.number + 1), lessons.tapping_in(
            exercise.number
        )
    tapping = await puzzles.tapping_if_open(ctx, exercise.number)
    return (ctx.say("the-puzzle"), tapping) if tapping else None


async def _answer_exercise(ctx: Context, name: str, exercise: Tapping, text: str) -> None:
    """Even a wrong answer may be a legal move in their game, so nothing is played there unasked."""
    say, request = ctx.say, ctx.request
    game = await moves.game_awaiting_move(request)
    if game and (in_game := moves.fitting(request, game.position, text)):
        ways = [
            exercise.button(say, name, moves.fitting(request, exercise.position, text)),
            tapping_in(game).button(say, say("the-game", game=game), in_game),
        ]
        await ctx.privately(Message(say("game-or-exercise", game=game), controls=ways))
    elif exercise.position.winner:
        await exercise.back.handler(ctx, *exercise.numbers)
    else:
        try:
            move = moves.read(request, exercise.position, text)
        except (AmbiguousMoveError, SlipError) as doubt:
            await ctx.privately(exercise.question(say, doubt))
        else:
            await exercise.land.handler(ctx, *exercise.numbers, move.origin, move.tipped, move.end)
