"""The SQL for prompts: the exercise that each member has open in each channel."""

from bot.model import Member, Place
from bot.model.prompt import Prompt
from bot.store.database import Row, Session, insert

COLUMNS = "kind, numbers, open_until, finished_with"
"""SQL for the columns that `read` needs."""


async def replace(
    sql: Session, place: Place, member: Member, prompt: Prompt | None, now: int
) -> None:
    """Store which lesson or puzzle a member has open in one channel, or with None clear it.

    Their expired ones in the server's other channels are deleted too.
    """
    who = {"server_id": place.server_id, "user_id": member.id, "channel_id": place.channel_id}
    await sql(
        """
        DELETE FROM prompts WHERE server_id = :server_id AND user_id = :user_id
        AND (channel_id = :channel_id OR open_until <= :now)
        """,
        **who,
        now=now,
    )
    if prompt:
        numbers = " ".join(map(str, prompt.numbers))
        ending = {"open_until": prompt.until, "finished_with": prompt.finished_with}
        await insert(sql, "prompts", **who, kind=prompt.kind, numbers=numbers, **ending)


def read(row: Row) -> Prompt | None:
    if row["kind"] is None:
        return None
    numbers = tuple(map(int, row["numbers"].split()))
    return Prompt(row["kind"], numbers, row["open_until"], row["finished_with"])
