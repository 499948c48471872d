"""A position to practise in, which takes typed moves as well as tapped ones."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar, Self

from bot.engine import Move
from bot.model import HOUR, MINUTE
from bot.model.prompt import Prompt
from bot.play import RefusalError
from bot.play.games.moves import Tap
from bot.play.members.prompts import set_prompt
from bot.ui.context import Context
from bot.ui.messages import Catalogue
from bot.ui.tapping import Tapping

# So that an answer that is sent twice does not reach the member's game.
_SECONDS_ONCE_FINISHED = MINUTE


class Exercise(Tapping):
    """A position that is no part of a game. While it is open, `/move` in its channel answers it."""

    kind: ClassVar[str]
    """The name under which its prompts are stored."""
    seconds_open: ClassVar[int] = HOUR

    @abstractmethod
    def name(self, say: Catalogue) -> str:
        """What to call the exercise in a question about a typed move."""

    @abstractmethod
    async def play(self, ctx: Context, move: Move) -> None:
        """Judge a legal move, and show the result."""

    @classmethod
    async def land(cls, ctx: Context, numbers: Sequence[int], tap: Tap) -> None:
        exercise = await cls.load(ctx, numbers)
        await exercise.play(ctx, tap.move_in(exercise.position))

    @classmethod
    async def resume(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        """The exercise that a stored prompt names, as it now stands."""
        return await cls.load(ctx, numbers)

    async def await_typed_move(self, ctx: Context) -> None:
        """Make this the exercise that the member's typed moves in this channel answer."""
        await set_prompt(
            ctx.request, Prompt(self.kind, self.numbers, ctx.request.now + self.seconds_open)
        )

    async def finish(self, ctx: Context, last_move: Move) -> None:
        """Let typed moves go to the member's game again, but for a repeat of this one."""
        until = ctx.request.now + _SECONDS_ONCE_FINISHED
        await set_prompt(ctx.request, Prompt(self.kind, self.numbers, until, last_move.origin))


async def open_exercise(ctx: Context) -> Exercise | None:
    """The exercise that the member has open in this channel, if any."""
    for each in Exercise.__subclasses__():
        if (prompt := ctx.request.prompt) and prompt.kind == each.kind:
            # It may have closed since, or its position may have come up in a rated game.
            with suppress(RefusalError):
                return await each.resume(ctx, prompt.numbers)
    return None
