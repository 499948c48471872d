"""A member blocking and unblocking other members."""

from bot import store
from bot.model import Member
from bot.play import Reason, RefusalError, Request, activity

MOST_BLOCKED = 100


async def block(request: Request, other: Member) -> None:
    """Stop another member from challenging this one, and from accepting their open challenges."""
    if other == request.member:
        raise RefusalError(Reason.BLOCKED_SELF)
    async with request.transaction() as tx:
        blocked = await store.blocked_members.blocked_by(tx.sql, request.member)
        if len(blocked) >= MOST_BLOCKED and other not in blocked:
            raise RefusalError(Reason.TOO_MANY_BLOCKED, most=MOST_BLOCKED)
        await activity.remember_member(tx)
        await store.preferences.ensure_stored(tx.sql, request.member.id)
        await store.blocked_members.add(tx.sql, request.member, other)


async def unblock(request: Request, blocked_id: int) -> None:
    async with request.transaction() as tx:
        await store.blocked_members.remove(tx.sql, request.member, blocked_id)
