"""/deblockle preferences and forget-me: members change or erase what is stored about them."""

from dataclasses import asdict

from discord import app_commands

from bot.play import Reason, RefusalError, Request
from bot.play.members import erasure, preferences
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Message, control
from bot.ui.messages.failures import best_effort
from bot.ui.messages.languages import AUTOMATIC, LANGUAGE_CHOICES, language_name
from bot.ui.screens import confirmation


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


async def _ask(ctx: Context) -> None:
    await confirmation.ask(
        ctx, ctx.say("forget-question"), forget, ctx.request.member.id, yes="button-forget"
    )


ask_to_forget, forget_button = command("deblockle forget-me")(_ask), control("forget_me")(_ask)


@control("forget")
async def forget(ctx: Context, member_id: int) -> None:
    if member_id != ctx.request.member.id:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    # Erasing takes a transaction for each of the member's servers, which can be slow.
    await ctx.defer(same_screen=True)
    await erasure.forget(ctx.request)
    with best_effort("confirm an erasure"):
        await ctx.replace(Message(ctx.say("forgotten-done")))
