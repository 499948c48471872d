"""The analysis board: a private board on which one member moves both sides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from discord import ButtonStyle

from bot.engine import Move, Position
from bot.engine.errors import PositionError
from bot.engine.starts import start_from
from bot.features.study.actions import advice, boards
from bot.features.study.rules import Board
from bot.features.study.ui import controls
from bot.features.study.ui.hints import hint_message
from bot.features.study.ui.sharing import refuse_unless_shareable, share
from bot.features.study.ui.wording import picture_of, played_line
from bot.model import Game, Member
from bot.play import Reason, RefusalError
from bot.play.challenges.options import terms_from_position
from bot.play.games import ladder, limits, lookup
from bot.play.games.moves import Tap
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.messages.controls import control_id
from bot.ui.screens.challenges.computer import play_computer
from bot.ui.screens.moves import GameTapping
from bot.ui.tapping import Tapping


@dataclass(frozen=True)
class Analysis(Tapping):
    """The screen of an analysis board, on which a member tries moves for both sides.

    Its buttons carry the board's id and its number of steps.
    """

    control_names, number_count = ("analysis_tip", "analysis_land", "analysis"), 2

    board: Board

    @classmethod
    def of(cls, board: Board) -> Self:
        numbers = board.id, len(board.steps)
        return cls(board.position.skip_if_stuck(), board.block_counts, numbers, board)

    @classmethod
    async def load(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        return cls.of(await boards.load_analysis(ctx.request, *numbers))

    @classmethod
    async def land(cls, ctx: Context, numbers: Sequence[int], tap: Tap) -> None:
        analysis = await cls.load(ctx, numbers)
        moved = analysis.board.with_move(tap.move_in(analysis.position))
        await cls.of(await boards.save(ctx.request, moved)).show(ctx)

    def task(self, say: Catalogue) -> str:
        return say("analysis-preview")

    async def show(self, ctx: Context) -> None:
        await ctx.next_screen(await self.message(ctx))

    async def message(self, ctx: Context) -> Message:
        say, board = ctx.say, self.board
        game = await boards.running_game(ctx.request, board)
        why_not = why_unplayable(say, board)
        about_game, to_game = self._way_to_game(ctx, game) if game else (None, [])
        is_skipped = self.position != board.position
        as_text = say("position-text", position=str(self.position))
        text = lines(
            say("analysis-of-game", game=game) if game else say("analysis-title"),
            played_line(say, board.last_turn),
            say("side-is-stuck", side=board.position.turn) if is_skipped else None,
            why_not or say("side-to-move", side=self.position.turn),
            about_game,
            as_text if self.position.occupied else None,
            say("analysis-engine-off") if game and not game.terms.level else None,
        )
        tips = [] if why_not else self.tips(say)
        tools = self._tools(say, game, is_playable=not why_not)
        return Message(text, picture_of(say, board), [*tips, *to_game, *tools])

    def first_move_in(self, game: Game, member: Member) -> Move | None:
        """Return the member's first move on this board, if they could play it in the game now."""
        side = game.side_of(member)
        first = side and self.board.first_turn_of(side)
        return first.move if first and first.previous == game.position else None

    def _way_to_game(self, ctx: Context, game: Game) -> tuple[str | None, list[Button]]:
        """Return a line of text and a button that link this board to the running game it came from.

        They offer to play the member's first move from the board in the game or, if the game has
        moved on, to open its present position. If neither applies, the result is `(None, [])`.
        """
        say = ctx.say
        if move := self.first_move_in(game, ctx.request.member):
            play = play_first.button(
                say("button-play-first"), *self.numbers, style=ButtonStyle.success
            )
            return say("analysis-first-move", move=move), [play]
        if self.board.steps[0].position == str(game.position):
            return None, []
        return say("analysis-moved-on"), [try_moves.button(say("button-catch-up"), game.id)]

    def _tools(self, say: Catalogue, game: Game | None, *, is_playable: bool) -> list[Button]:
        """Make the buttons other than moves: Undo, Edit, and those for advice, playing and sharing.

        The last three sorts appear only where they are allowed. Edit comes last, since the last
        button may be put in a row of move buttons.
        """
        numbers, is_between_people = self.numbers, game and not game.terms.level
        tools = [undo.button(say("button-undo"), *numbers, disabled=len(self.board.steps) == 1)]
        if is_playable and not is_between_people:
            first_block = self.position.blocks(self.position.turn)[0]
            to_route = control_id(controls.ROUTE, *numbers, first_block.square)
            tools += [
                best_move.button(say("button-best-move"), *numbers),
                Button(say("button-route"), to_route),
            ]
        if is_playable and not game:
            tools.append(play_from_here.button(say("button-play-from-here"), *numbers))
        if self.position.occupied and not is_between_people:
            tools.append(share_analysis.button(say("button-share"), *numbers))
        return [*tools, Button(say("button-edit"), control_id(controls.EDIT, *numbers))]


tip, land, show = Analysis.controls()


def why_unplayable(say: Catalogue, board: Board) -> str | None:
    """Say why no move can be made on a board, or return None if one can."""
    position = board.position
    if position.winner and board.steps[-1].move:
        return say("side-has-won", side=position.winner)
    if position.winner:
        return say("unplayable-no-blocks", side=position.winner, empty=not position.occupied)
    try:
        start_from(position)
    except PositionError as error:
        return say(f"unplayable-{error.problem}", square=error.text)
    return None


@command("deblockle analyse")
async def analyse(ctx: Context, position: str | None = None) -> None:
    if position is None:
        board = await boards.resume_analysis(ctx.request)
    else:
        limits.check_length(position)
        board = await boards.open_analysis(ctx.request, Position.parse(position))
    await Analysis.of(board).show(ctx)


@control("try_moves")
async def try_moves(ctx: Context, game_id: int) -> None:
    game = await lookup.any_game(ctx.request.read, ctx.request, game_id)
    if game.placing:
        raise RefusalError(Reason.STILL_PLACING, game=game)
    await Analysis.of(await boards.open_analysis(ctx.request, game.position, game)).show(ctx)


@control("analysis_real")
async def play_first(ctx: Context, board_id: int, step_count: int) -> None:
    """Play the member's first move from an analysis board in the running game that it came from.

    If the game has moved on or ended, show the analysis board again instead.
    """
    analysis = await Analysis.load(ctx, (board_id, step_count))
    game = await boards.running_game(ctx.request, analysis.board)
    if game and (move := analysis.first_move_in(game, ctx.request.member)):
        await GameTapping.land(
            ctx, (game.id, game.revision), Tap(move.origin, move.tipped, move.end)
        )
    else:
        await analysis.show(ctx)


@control("analysis_undo")
async def undo(ctx: Context, board_id: int, step_count: int) -> None:
    board = await boards.load_analysis(ctx.request, board_id, step_count - 1)
    await Analysis.of(await boards.save(ctx.request, board)).show(ctx)


@control("analysis_best")
async def best_move(ctx: Context, board_id: int, step_count: int) -> None:
    say, analysis = ctx.say, await Analysis.load(ctx, (board_id, step_count))
    position = start_from(analysis.position)
    guards = await advice.check_fair_play(ctx.request, analysis.board)
    game = advice.game_helped_by(analysis.board, guards)
    async with ctx.slow_work(same_screen=True):
        found = await advice.hint(ctx.request, position, game)
    play = analysis.landing(say("button-try-it"), found.move)
    back = show.button(say("button-back"), *analysis.numbers)
    message = await hint_message(ctx, found, position, analysis.totals, play, back)
    chances = say("side-chances", side=position.turn, chances=found.chances)
    await ctx.next_screen(replace(message, text=lines(chances, message.text)).with_buttons(back))


@control("analysis_play")
async def play_from_here(ctx: Context, board_id: int, step_count: int) -> None:
    """Start a game against the computer from an analysis board's position, as the side to move.

    The computer's level is the one that follows from the levels that the member has beaten.
    """
    board = await boards.load_analysis(ctx.request, board_id, step_count)
    position = start_from(board.position)
    await advice.check_fair_play(ctx.request, board)
    level = await ladder.next_level(ctx.request)
    await play_computer(ctx, terms_from_position(position, position.turn, level))


@control("analysis_share")
async def share_analysis(ctx: Context, board_id: int, step_count: int) -> None:
    board = await boards.load_analysis(ctx.request, board_id, step_count)
    game = board.game_id and await lookup.any_game(ctx.request.read, ctx.request, board.game_id)
    refuse_unless_shareable(ctx, game or None)
    say, position = ctx.say_between(ctx.request.member), board.position.skip_if_stuck()
    text = lines(
        played_line(say, board.last_turn),
        why_unplayable(say, board) or say("side-to-move", side=position.turn),
        say("shared-position", position=str(position)),
    )
    await share(ctx, Message(text, picture_of(say, board)))
