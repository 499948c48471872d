"""The "Retry my mistakes" screens, which set each big mistake of a game as a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from discord import ButtonStyle

from bot.engine import SQUARE_NAMES, Move
from bot.features.study import actions as study
from bot.features.study import queries
from bot.features.study.actions import Mistake
from bot.features.study.ui.hints import with_arrows
from bot.features.study.ui.wording import better_lines
from bot.ui.context import Context
from bot.ui.exercise import Exercise
from bot.ui.messages import Catalogue, Message, control, lines


@dataclass(frozen=True)
class RetryExercise(Exercise):
    """A mistake being retried. Its controls carry the game's id and the move's number."""

    kind, control_names, number_count = "retry", ("retry_tip", "retry_land", "retry"), 2

    mistake: Mistake

    @classmethod
    async def load(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        made = await study.mistake(ctx.request, *numbers)
        return cls(made.turn.previous, made.game.terms.blocks, tuple(numbers), made)

    def name(self, say: Catalogue) -> str:
        return say("the-retry")

    async def show(self, ctx: Context, news: str = "") -> None:
        say, (game, number, (position, played), *_) = ctx.say, self.mistake
        await self.await_typed_move(ctx)
        task = say("retry-task", game=game, number=number, side=position.turn, move=played)
        answer = give_answer.button(say("button-answer"), *self.numbers)
        await ctx.next_screen(self.screen(say, lines(task, news)).with_buttons(answer))

    async def play(self, ctx: Context, move: Move) -> None:
        made, facts = self.mistake, {"move": move, "square": SQUARE_NAMES[move.end]}
        is_right = is_best = move == made.better
        if move not in (made.better, made.turn.move):
            async with ctx.slow_work(same_screen=True):
                is_right = await study.is_as_good(ctx.request, made, move)
        if is_right:
            news = ctx.say("retry-right", same=is_best, **facts)
            await self.close(ctx, move, news, None if is_best else better_lines(ctx.say, made))
        else:
            await self.show(ctx, ctx.say("retry-wrong", same=move == made.turn.move, **facts))

    async def close(self, ctx: Context, last_move: Move, *news: str | None) -> None:
        """End the exercise with these lines, the better move and a button to the next mistake."""
        say, made, game = ctx.say, self.mistake, self.mistake.game
        await self.finish(ctx, last_move)
        found = await queries.get(ctx.request.read, game.id)
        numbers = await study.mistakes_to_retry(ctx.request, game, found) if found else []
        onward = [
            show.button(say("button-next-mistake"), game.id, number, style=ButtonStyle.primary)
            for number in numbers
            if number > made.number
        ][:1]
        text = lines(*news, None if onward else say("retry-done"))
        picture = with_arrows(say, game, self.position, made.better)
        await ctx.next_screen(Message(text, picture, onward))


tip, land, show = RetryExercise.controls()


@control("retry_answer")
async def give_answer(ctx: Context, game_id: int, number: int) -> None:
    retry = await RetryExercise.load(ctx, (game_id, number))
    await retry.close(ctx, retry.mistake.better, better_lines(ctx.say, retry.mistake))
