"""Noting which exercise a member has open in a channel."""

from bot import store
from bot.model.prompt import Prompt
from bot.play import Request, activity


async def set_prompt(request: Request, prompt: Prompt | None) -> None:
    """Store which lesson or puzzle awaits the member's typed move in this channel, if any."""
    async with request.transaction() as tx:
        await activity.remember_member(tx)
        await store.prompts.replace(tx.sql, request.place, request.member, prompt, tx.now)
