"""/deblockle preferences."""

from dataclasses import asdict

from discord import app_commands

from bot.play import Request
from bot.play.members import preferences
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Message
from bot.ui.messages.languages import AUTOMATIC, LANGUAGE_CHOICES, language_name


@command("deblockle preferences")
@app_commands.choices(language=LANGUAGE_CHOICES)
async def set_preferences(
    ctx: Context,
    pings: bool | None = None,
    challenges: bool | None = None,
    language: str | None = None,
    text_board: bool | None = None,
    open_games: bool | None = None,
) -> None:
    switches = {
        "pings": pings,
        "challenges": challenges,
        "text_board": text_board,
        "open_games": open_games,
    }
    changes: dict[str, object] = {name: on for name, on in switches.items() if on is not None}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    if changes:
        await preferences.change(old := ctx.request, changes)
        # So that the answer, and the member's games, are in the language that was just chosen.
        ctx.request = await Request.load(old.services, old.id, old.viewer)
    chosen = ctx.request.preferences
    facts = asdict(chosen) | {"language": language_name(ctx.say, chosen.language)}
    await ctx.privately(Message(ctx.say("preferences", **facts)))
