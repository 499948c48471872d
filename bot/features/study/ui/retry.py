"""The "Retry my mistakes" screens, which set each of a player's mistakes as a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from discord import ButtonStyle

from bot.engine import SQUARE_NAMES, Move
from bot.features.study.actions import reviews
from bot.features.study.actions.reviews import Mistake
from bot.features.study.ui import controls
from bot.features.study.ui.lines import line_button
from bot.features.study.ui.reviews import mistake_of
from bot.features.study.ui.wording import explain_better, with_arrows
from bot.ui.context import Context
from bot.ui.exercise import Exercise
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.messages.controls import control_id


@dataclass(frozen=True)
class RetryExercise(Exercise):
    """A mistake being retried. Its controls carry the game's id and the move's number."""

    kind, control_names, number_count = "retry", ("retry_tip", "retry_land", "retry"), 2

    mistake: Mistake

    @classmethod
    async def load(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        made = await mistake_of(ctx, *numbers)
        return cls(made.turn.previous, made.game.terms.blocks, tuple(numbers), made)

    def name(self, say: Catalogue) -> str:
        return say("the-retry")

    async def show(self, ctx: Context, news: str = "", refutation: Sequence[Move] = ()) -> None:
        say, (game, number, (position, played), *_) = ctx.say, self.mistake
        await self.await_typed_move(ctx)
        task = say("retry-task", game=game, number=number, side=position.turn, move=played)
        answer = give_answer.button(say("button-answer"), *self.numbers)
        buttons = [answer, self._overview_button(say)]
        if len(refutation) > 1:
            back = show.button(say("button-back"), *self.numbers)
            buttons.insert(0, await line_button(ctx, "played", position, refutation, back))
        await ctx.next_screen(self.screen(say, lines(task, news)).with_buttons(*buttons))

    async def play(self, ctx: Context, move: Move) -> None:
        made, facts = self.mistake, {"move": move, "square": SQUARE_NAMES[move.end]}
        is_best, was_played = move == made.better, move == made.turn.move
        if is_best or was_played:
            refutation = made.moves_of(made.verdict.refutation) if was_played else []
        else:
            async with ctx.slow_work(same_screen=True):
                refutation = list(await reviews.refute(ctx.request, made, move))
        if refutation:
            await self.show(ctx, ctx.say("retry-wrong", same=was_played, **facts), refutation)
        else:
            news = ctx.say("retry-right", same=is_best, **facts)
            better = None if is_best else explain_better(ctx.say, made, ctx.request.member)
            await self.close(ctx, move, news, better)

    async def close(self, ctx: Context, last_move: Move, *news: str | None) -> None:
        """End the exercise, and show the text in `news` with the better move drawn on the board.

        Buttons lead to the next mistake, to the play after the better move, and to the overview.
        """
        say, made, game = ctx.say, self.mistake, self.mistake.game
        await self.finish(ctx, last_move)
        numbers = await reviews.mistakes_to_retry(ctx.request, game, made.review)
        onward = [
            show.button(say("button-next-mistake"), game.id, number, style=ButtonStyle.success)
            for number in numbers
            if number > made.number
        ][:1]
        buttons = [*onward, self._overview_button(say)]
        if len(line := made.moves_of(made.verdict.better)) > 1:
            buttons.insert(-1, await line_button(ctx, "better", self.position, line, buttons[0]))
        text = lines(*news, None if onward else say("retry-done"))
        picture = with_arrows(say, self.position, self.totals, made.better)
        await ctx.next_screen(Message(text, picture, buttons))

    def _overview_button(self, say: Catalogue) -> Button:
        return Button(say("button-overview"), control_id(controls.OVERVIEW, self.mistake.game.id))


tip, land, show = RetryExercise.controls()


@control("retry_answer")
async def give_answer(ctx: Context, game_id: int, number: int) -> None:
    retry = await RetryExercise.load(ctx, (game_id, number))
    made = retry.mistake
    await retry.close(ctx, made.better, explain_better(ctx.say, made, ctx.request.member))
