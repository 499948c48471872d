"""Noting which exercise a member has open in a channel."""

from bot import store
from bot.model.prompt import Prompt
from bot.play import Request, activity


async def set_prompt(request: Request, prompt: Prompt | None) -> None:
    """Set the member's prompt in the request's channel, or with None clear it."""
    async with request.transaction() as tx:
        await activity.remember_member(tx)
        await store.prompts.replace(tx.sql, request.place, request.member, prompt, tx.now)
