"""/move and its autocomplete: in a game, or in the exercise that the member has open."""

from discord import ButtonStyle
from discord.app_commands import Choice

from bot.engine import AmbiguousMoveError, MoveError, Position, Side, Square
from bot.engine.errors import SlipError
from bot.engine.reader import first_square
from bot.engine.suggestions import suggest
from bot.model import Game
from bot.play.games import limits, moves
from bot.play.games.moves import SeveralGames, Tap, Unclear
from bot.play.members.prompts import set_prompt
from bot.ui.context import Context
from bot.ui.exercise import Exercise, open_exercise
from bot.ui.interactions.commands import MOST_SUGGESTIONS, command
from bot.ui.messages import Button, Message, control
from bot.ui.messages.refusals import explain
from bot.ui.screens.moves import GameTapping, show_after_move

_NO_MOVE = Tap(0, 0, 0)


async def _suggest(ctx: Context, typed: str) -> list[Choice[str]]:
    limits.check_length(typed)
    request, member = ctx.request, ctx.request.member
    is_open = request.prompt and request.prompt.finished_with is None
    exercise = await open_exercise(ctx) if is_open else None
    games = [game for game in await moves.games_to_type_in(request) if game.awaits_move_of(member)]
    found = (
        suggest(each.position, typed, MOST_SUGGESTIONS, french_speaker=member.speaks_french)
        for each in (exercise, *games)
        if each
    )
    # Discord may submit a choice's label in place of its value, so they are the same text.
    labels = map(ctx.say.suggestion, next(filter(None, found), []))
    return [Choice(name=label, value=label) for label in labels]


@command("move", autocomplete={"move": _suggest})
async def typed_move(ctx: Context, move: str) -> None:
    limits.check_length(move)
    if prompt := ctx.request.prompt:
        exercise, games = await open_exercise(ctx), await moves.games_to_type_in(ctx.request)
        if exercise and not _is_for_a_game(ctx, move, exercise, games):
            await _answer_or_ask(ctx, move, exercise, games)
            return
        # An exercise can close by itself, and its answer must still not be played in a game.
        buttons = [_game_button(ctx, game, move) for game in _playable_games(ctx, move, games)]
        if buttons and not exercise and prompt.finished_with is None:
            await ctx.privately(Message(ctx.say("exercise-closed"), controls=buttons))
            return
    # A move in answer to a board that is not on record would be taken for a double send.
    await ctx.outbox.record_arrivals(ctx.request.server.id)
    match await moves.play_typed(ctx.request, move):
        case Unclear(game, doubt):
            await ctx.privately(GameTapping.of(game).question(ctx.say, doubt))
        case SeveralGames(games):
            buttons = [_game_button(ctx, game, move) for game in games]
            await ctx.privately(Message(ctx.say("which-game"), controls=buttons))
        case Game() as game:
            await show_after_move(ctx, game)


@control("choose_game")
async def choose_game(
    ctx: Context, game_id: int, revision: int, origin: int, tipped: int, end: int
) -> None:
    """Close the member's exercise, if any, and play the button's move in the game that they chose.

    The move is given by three squares: where the block starts, is tipped to and ends. If all are 0,
    there is no move, and the position is shown with buttons to choose one.
    """
    tapping, tap = await GameTapping.load(ctx, (game_id, revision)), Tap(origin, tipped, end)
    if ctx.request.prompt:
        await set_prompt(ctx.request, None)
    await (tapping.show(ctx) if tap == _NO_MOVE else tapping.land(ctx, tapping.numbers, tap))


def _is_for_a_game(ctx: Context, text: str, exercise: Exercise, games: list[Game]) -> bool:
    """Whether a typed move should go to one of the member's games instead of their exercise.

    Once the exercise is finished, every move does, except one from the square of its last move.
    While it is open, only an illegal move of a block that is in a game and not in the exercise
    does. A wrong answer may be a legal move in a game, and must not be played without asking.
    """
    prompt, block = ctx.request.prompt, first_square(text)
    if prompt and prompt.finished_with is not None:
        return bool(games) and block != prompt.finished_with
    if _playable_games(ctx, text, games) or _has_block(
        exercise.position, exercise.position.turn, block
    ):
        return False
    return any(_has_block(game.position, game.side_of(ctx.request.member), block) for game in games)


async def _answer_or_ask(ctx: Context, text: str, exercise: Exercise, games: list[Game]) -> None:
    """Answer the exercise with a typed move, or ask which is meant if a game could play it too."""
    say, prompt, name = ctx.say, ctx.request.prompt, exercise.name(ctx.say)
    fitting = moves.fitting(ctx.request, exercise.position, text)
    if playable := _playable_games(ctx, text, games):
        buttons = [
            exercise.button(say, name, fitting),
            *(_game_button(ctx, game, text) for game in playable),
        ]
        await ctx.privately(Message(say("game-or-exercise", game=playable[0]), controls=buttons))
        return
    is_done = exercise.position.winner or (prompt and prompt.finished_with is not None)
    if is_done and not fitting:
        await ctx.privately(Message(say("exercise-done", name=name)))
        return
    try:
        move = moves.read(ctx.request, exercise.position, text)
    except (AmbiguousMoveError, SlipError) as doubt:
        await ctx.privately(exercise.question(say, doubt))
    except MoveError as refusal:
        told = say("in-exercise", name=name, refusal=explain(say, refusal).text)
        await ctx.privately(Message(told, controls=[exercise.button(say, name, ())]))
    else:
        await exercise.play(ctx, move)


def _playable_games(ctx: Context, text: str, games: list[Game]) -> list[Game]:
    """Return the games in which the text could be a move that the member can make now."""
    mine = [game for game in games if game.awaits_move_of(ctx.request.member)]
    return [game for game in mine if moves.fitting(ctx.request, game.position, text)]


def _has_block(position: Position, side: Side | None, square: Square | None) -> bool:
    return side is not None and any(block.square == square for block in position.blocks(side))


def _game_button(ctx: Context, game: Game, text: str) -> Button:
    name, fitting = ctx.say("the-game", game=game), moves.fitting(ctx.request, game.position, text)
    if len(fitting) != 1:
        return choose_game.button(name, game.id, game.revision, *_NO_MOVE)
    [move] = fitting
    label = ctx.say("button-move-in", name=name, move=move)
    squares = move.origin, move.tipped, move.end
    return choose_game.button(label, game.id, game.revision, *squares, style=ButtonStyle.success)
