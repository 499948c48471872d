"""The screen on which a member blocks others, and unblocks them."""

from bot import store
from bot.play import Reason, RefusalError
from bot.play.members import blocking
from bot.ui.context import Context
from bot.ui.messages import Message, Page, control, lines
from bot.ui.messages.controls import control_id
from bot.ui.messages.forms import Form, MemberQuestion, picked_member
from bot.ui.screens.preferences_button import preferences_button

_NAMES_A_PAGE = 10


@control("blocked")
async def show_blocked(ctx: Context, page_number: int) -> None:
    say, me = ctx.say, ctx.request.member
    blocked = await store.blocked_members.blocked_by(ctx.request.read, me)
    page = Page.nearest(page_number, items=len(blocked), size=_NAMES_A_PAGE)
    shown = page.of(blocked)
    buttons = [
        *(unblock.button(say("button-unblock", name=each.name), me.id, each.id) for each in shown),
        ask_whom.button(say("button-block"), row=0),
        preferences_button(say)._replace(row=0),
        *page.buttons(say, show_blocked),
    ]
    names = (say("blocked-line", player=each) for each in shown)
    text = lines(say("blocked", count=len(blocked)), *names, say("blocked-note"))
    await ctx.next_screen(Message(text, controls=buttons))


@control("ask_block")
async def ask_whom(ctx: Context) -> None:
    say, id_ = ctx.say, control_id(block.name, ctx.request.member.id)
    whom = MemberQuestion(say("form-whom-to-block"), say("form-whom-to-block-note"))
    await ctx.open_form(Form(say("button-block"), id_, [whom]))


@control("block")
async def block(ctx: Context, member_id: int, other_id: int) -> None:
    ctx.request.refuse_unless_by(member_id)
    if not (picked := picked_member(ctx.interaction.data or {}, other_id)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    await blocking.block(ctx.request, picked.member)
    await show_blocked.handler(ctx, 1)


@control("unblock")
async def unblock(ctx: Context, member_id: int, other_id: int) -> None:
    ctx.request.refuse_unless_by(member_id)
    await blocking.unblock(ctx.request, other_id)
    await show_blocked.handler(ctx, 1)
