"""The base class of lessons, puzzles and other positions that a member practises in."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar, Self

from bot.engine import Move
from bot.model import DAY, MINUTE
from bot.model.prompt import Prompt
from bot.play import RefusalError
from bot.play.games.moves import Tap
from bot.play.members.prompts import set_prompt
from bot.ui.context import Context
from bot.ui.messages import Catalogue
from bot.ui.tapping import Tapping

_SECONDS_OPEN = 2 * DAY
# A finished exercise lingers, so that an answer sent twice does not reach the member's game.
_SECONDS_ONCE_FINISHED = MINUTE


class Exercise(Tapping):
    """A practice position outside any game. While it is open, `/move` in its channel answers it."""

    kind: ClassVar[str]
    """The name under which its prompts are stored."""

    @abstractmethod
    def name(self, say: Catalogue) -> str:
        """Return the exercise's name, for messages about a typed move."""

    @abstractmethod
    async def play(self, ctx: Context, move: Move) -> None:
        """Judge a legal move, and show the result."""

    @classmethod
    async def land(cls, ctx: Context, numbers: Sequence[int], tap: Tap) -> None:
        exercise = await cls.load(ctx, numbers)
        await exercise.play(ctx, tap.move_in(exercise.position))

    @classmethod
    async def resume(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        """Reload the exercise for a typed move, from the numbers that `await_typed_move` stored."""
        return await cls.load(ctx, numbers)

    async def await_typed_move(self, ctx: Context) -> None:
        """Make this the exercise that the member's typed moves in this channel answer."""
        until = ctx.request.now + _SECONDS_OPEN
        await set_prompt(ctx.request, Prompt(self.kind, self.numbers, until))

    async def finish(self, ctx: Context, last_move: Move) -> None:
        """Mark the exercise as finished, so that typed moves go to the member's game again.

        For one more minute, a typed move from the same square as `last_move` still goes to the
        exercise, so that an answer sent twice is not played in a game.
        """
        until = ctx.request.now + _SECONDS_ONCE_FINISHED
        await set_prompt(ctx.request, Prompt(self.kind, self.numbers, until, last_move.origin))


async def open_exercise(ctx: Context) -> Exercise | None:
    """Load the exercise that the member has open, or has just finished, in this channel.

    Return None if there is none, or if it can no longer be played.
    """
    for each in Exercise.__subclasses__():
        if (prompt := ctx.request.prompt) and prompt.kind == each.kind:
            # It may have closed since, or its position may have come up in a rated game.
            with suppress(RefusalError):
                return await each.resume(ctx, prompt.numbers)
    return None
