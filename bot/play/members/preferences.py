"""A member changing their preferences."""

from typing import Any

from bot import store
from bot.play import Request, activity


async def change(request: Request, changes: dict[str, Any]) -> None:
    async with request.transaction() as tx:
        await activity.remember_member(tx)
        await store.preferences.change(tx.sql, request.member.id, **changes)


async def set_slow_games(request: Request, count: int) -> None:
    """Store how many slow games at once the member is always up for in this server."""
    request.refuse_unless_posts_allowed()
    async with request.transaction() as tx:
        await activity.remember_member(tx)
        await store.members.set_slow_games(tx.sql, request.server.id, request.member, count)
