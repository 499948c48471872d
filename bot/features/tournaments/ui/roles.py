"""The organiser's screen for a series' co-organisers, and for those who are barred from it."""

from bot.features.tournaments import queries
from bot.features.tournaments.actions import access, discipline
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import Role
from bot.features.tournaments.ui.panel_link import back_to_panel
from bot.model import Member
from bot.play import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.messages import Message, control, lines
from bot.ui.messages.controls import control_id
from bot.ui.messages.forms import Form, MemberQuestion, picked_member

_MOST_BARRED_SHOWN = 15


@control("tournament_roles")
async def list_roles(ctx: Context, tournament_id: int) -> None:
    say, sql = ctx.say, ctx.request.read
    tournament = await access.as_organiser(ctx.request, tournament_id)
    helpers = await queries.roles.holders(sql, tournament, Role.CO_ORGANISER)
    barred = (await queries.roles.holders(sql, tournament, Role.BARRED))[:_MOST_BARRED_SHOWN]
    buttons = [
        undo.button(say(label, name=say.name(member)), tournament_id, member.id)
        for undo, label, members in (
            (drop_co_organiser, "button-drop-co-organiser", helpers),
            (lift_bar, "button-lift-bar", barred),
        )
        for member in members
    ]

    def names(members: list[Member]) -> str:
        return say.join([say("just-a-name", player=each) for each in members], "and")

    text = lines(
        say("organised-by", names=names([tournament.organiser, *helpers])),
        say("barred-are", names=names(barred)) if barred else None,
    )
    add = ask_co_organiser.button(say("button-add-co-organiser"), tournament_id)
    await ctx.next_screen(
        Message(text, controls=[add, *buttons, back_to_panel(say, tournament_id)])
    )


@control("tournament_ask_co")
async def ask_co_organiser(ctx: Context, tournament_id: int) -> None:
    await access.as_organiser(ctx.request, tournament_id)
    say, id_ = ctx.say, control_id(add_co_organiser.name, tournament_id)
    who = MemberQuestion(say("form-co-organiser"), say("form-co-organiser-note"))
    await ctx.open_form(Form(say("button-add-co-organiser"), id_, [who]))


@control("tournament_add_co")
async def add_co_organiser(ctx: Context, tournament_id: int, user_id: int) -> None:
    picked = picked_member(ctx.interaction.data or {}, user_id)
    if not (picked and picked.is_in_server):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    if picked.is_bot:
        raise RefusalError(TournamentReason.BOT_AS_CO_ORGANISER)
    await access.add_co_organiser(ctx.request, tournament_id, picked.member)
    await list_roles.handler(ctx, tournament_id)


@control("tournament_drop_co")
async def drop_co_organiser(ctx: Context, tournament_id: int, user_id: int) -> None:
    await access.drop_co_organiser(ctx.request, tournament_id, Member(user_id, ""))
    if user_id == ctx.request.member.id:
        await ctx.next_screen(Message(ctx.say("stepped-down")))
    else:
        await list_roles.handler(ctx, tournament_id)


@control("tournament_lift_bar")
async def lift_bar(ctx: Context, tournament_id: int, user_id: int) -> None:
    await discipline.lift_bar(ctx.request, tournament_id, Member(user_id, ""))
    await list_roles.handler(ctx, tournament_id)
