"""A member changing their preferences."""

from dataclasses import replace
from typing import Any

from bot.play.request import Request
from bot.store import preferences
from bot.store.preferences import Preferences


async def set_preferences(request: Request, changes: dict[str, Any]) -> Preferences:
    async with request.transaction() as sql:
        chosen = replace(await preferences.get(sql, request.member.id), **changes)
        await preferences.save(sql, request.member.id, chosen)
    return chosen
