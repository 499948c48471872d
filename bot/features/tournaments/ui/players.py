"""The organiser's screens for removing and disqualifying a player."""

from discord import ButtonStyle

from bot.features.tournaments.actions import access, discipline, finding
from bot.features.tournaments.actions.discipline import Penalty
from bot.features.tournaments.rules.tournament import Status
from bot.features.tournaments.ui.panel_link import back_to_panel, show_done
from bot.ui.context import Context
from bot.ui.messages import Message, Page, control, lines

_PLAYERS_A_PAGE = 15


@control("tournament_players")
async def list_players(ctx: Context, tournament_id: int, number: int) -> None:
    say, tournament = ctx.say, await access.as_organiser(ctx.request, tournament_id)
    entrants = sorted(tournament.entrants, key=lambda each: say.name(each.member).casefold())
    page = Page.nearest(number, items=len(entrants), size=_PLAYERS_A_PAGE)
    buttons = [
        show_player.button(say.name(member), tournament_id, member.id, seed, 0)
        for seed, member, _, _ in page.of(entrants)
    ]
    turns = page.buttons(say, list_players, tournament_id)
    text = say("which-player", count=len(entrants))
    await ctx.next_screen(
        Message(text, controls=[*buttons, back_to_panel(say, tournament_id), *turns])
    )


@control("tournament_player")
async def show_player(
    ctx: Context, tournament_id: int, user_id: int, seed: int, ticked: int
) -> None:
    """Offer to remove or disqualify a player, with a button to tick each further penalty."""
    say, tournament = ctx.say, await access.as_organiser(ctx.request, tournament_id)
    _, member, status, _ = finding.entrant_of(tournament, user_id, seed)
    who, possible = (
        (tournament_id, user_id, seed),
        discipline.possible_penalties(ctx.request, tournament),
    )
    penalties = possible & ticked
    buttons = [
        show_player.button(
            say(f"button-{each.name}", mark="☑" if each in penalties else "☐"),
            *who,
            penalties ^ each,
            row=row,
        )
        for row, each in enumerate(possible)
    ]
    can_remove = not (tournament.is_over or status.is_out)
    buttons.append(
        disqualify.button(say("button-disqualify"), *who, penalties, style=ButtonStyle.danger)
    )
    if can_remove:
        buttons.append(remove.button(say("button-remove"), tournament_id, user_id))
    text = lines(
        say("player-title", player=member, disqualified=status is Status.DISQUALIFIED),
        say("about-disqualifying", penalties=bool(possible)),
        say("about-removing") if can_remove else None,
    )
    back = list_players.button(say("button-back"), tournament_id, 1)
    await ctx.next_screen(Message(text, controls=[*buttons, back]))


@control("tournament_remove")
async def remove(ctx: Context, tournament_id: int, user_id: int) -> None:
    member = finding.entrant_of(
        await access.as_organiser(ctx.request, tournament_id), user_id
    ).member
    tournament = await discipline.remove(ctx.request, tournament_id, member)
    await show_done(ctx, tournament_id, ctx.say("announced", tournament=tournament))


@control("tournament_disqualify")
async def disqualify(
    ctx: Context, tournament_id: int, user_id: int, seed: int, ticked: int
) -> None:
    penalties = Penalty(ticked)
    tournament = await discipline.disqualify(ctx.request, tournament_id, user_id, seed, penalties)
    await show_done(ctx, tournament_id, ctx.say("announced", tournament=tournament))
