"""Noting which lesson or puzzle a member has in hand."""

from contextlib import suppress

from bot import store
from bot.model.clock import DAY, HOUR, MINUTE
from bot.model.exercise import Exercise, Kind
from bot.play import activity
from bot.play.request import Request
from bot.store.database import UnavailableError

_WHILE_OPEN: dict[Kind, int] = {"lesson": HOUR, "retry": HOUR, "puzzle": 2 * DAY}
# So that an answer that is sent twice does not reach the member's game.
_ONCE_DONE = MINUTE


async def hold(
    request: Request, kind: Kind, number: int, step: int = 0, *, done: bool = False
) -> None:
    """It can still be answered by tapping if this fails."""
    until = request.now + (_ONCE_DONE if done else _WHILE_OPEN[kind])
    with suppress(UnavailableError):
        async with request.transaction() as tx:
            exercise = Exercise(kind, number, step, done, request.place.channel_id, until)
            await activity.remember_member(tx)
            await store.members.set_exercise(tx.sql, request.server.id, request.member, exercise)
