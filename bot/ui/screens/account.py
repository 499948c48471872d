"""/deblockle forget-me, by which members erase what is stored about them."""

from bot.play.members import erasure
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Message, control
from bot.ui.messages.failures import best_effort
from bot.ui.screens import confirmation


async def _ask(ctx: Context) -> None:
    await confirmation.ask(
        ctx, ctx.say("forget-question"), forget, ctx.request.member.id, yes="button-forget"
    )


ask_to_forget, forget_button = command("deblockle forget-me")(_ask), control("forget_me")(_ask)


@control("forget")
async def forget(ctx: Context, member_id: int) -> None:
    ctx.request.refuse_unless_by(member_id)
    # Erasing takes a transaction for each of the member's servers, which can be slow.
    await ctx.defer(same_screen=True)
    await erasure.forget(ctx.request)
    with best_effort("confirm an erasure"):
        await ctx.replace(Message(ctx.say("forgotten-done")))
