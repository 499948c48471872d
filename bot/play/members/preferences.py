"""A member changing their preferences."""

from dataclasses import replace
from typing import Any

from bot import store
from bot.play import Request, activity


async def change(request: Request, changes: dict[str, Any]) -> None:
    async with request.transaction() as tx:
        chosen = replace(await store.preferences.get(tx.sql, request.member.id), **changes)
        await activity.remember_member(tx)
        await store.preferences.save(tx.sql, request.member.id, chosen)
