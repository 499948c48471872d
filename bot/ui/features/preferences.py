"""/deblockle preferences."""

from dataclasses import asdict, replace

from discord import app_commands

from bot.play import preferences
from bot.ui.context import Context
from bot.ui.core.commands import command
from bot.ui.core.languages import AUTOMATIC, LANGUAGE_CHOICES, language_name
from bot.ui.core.message import Message


@command("deblockle preferences")
@app_commands.choices(language=LANGUAGE_CHOICES)
async def set_preferences(
    ctx: Context,
    pings: bool | None = None,
    challenges: bool | None = None,
    language: str | None = None,
    text_board: bool | None = None,
) -> None:
    switches = {"pings": pings, "challenges": challenges, "text_board": text_board}
    changes: dict[str, object] = {name: on for name, on in switches.items() if on is not None}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    if changes:
        # The answer is in the language that was just chosen.
        changed = await preferences.change(ctx.request, changes)
        ctx.request = replace(ctx.request, preferences=changed)
    chosen = ctx.request.preferences
    facts = asdict(chosen) | {"language": language_name(ctx.say, chosen.language)}
    await ctx.privately(Message(ctx.say("preferences", **facts)))
