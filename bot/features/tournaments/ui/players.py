"""The organiser's screens for removing and disqualifying a player."""

from discord import ButtonStyle

from bot.features.tournaments.actions import access, discipline
from bot.features.tournaments.actions.discipline import Penalty
from bot.features.tournaments.rules.tournament import Phase, Status, Tournament
from bot.features.tournaments.ui.panel_link import back_to_panel, show_done
from bot.model import Member
from bot.ui.context import Context
from bot.ui.messages import Message, Page, control, lines

_PLAYERS_A_PAGE = 15


@control("tournament_players")
async def list_players(ctx: Context, tournament_id: int, number: int) -> None:
    say, tournament = ctx.say, await _load(ctx, tournament_id)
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
    say, tournament = ctx.say, await _load(ctx, tournament_id)
    _, member, status, _ = discipline.entrant_of(tournament, user_id, seed)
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
    member = discipline.entrant_of(await _load(ctx, tournament_id), user_id, 0).member
    tournament = await discipline.remove(ctx.request, tournament_id, member)
    await _announce(ctx, tournament, "player-removed", member)


@control("tournament_disqualify")
async def disqualify(
    ctx: Context, tournament_id: int, user_id: int, seed: int, ticked: int
) -> None:
    penalties = Penalty(ticked)
    tournament = await discipline.disqualify(ctx.request, tournament_id, user_id, seed, penalties)
    member = discipline.entrant_of(tournament, user_id, seed).member
    await _announce(ctx, tournament, "player-disqualified", member)


async def _announce(ctx: Context, tournament: Tournament, key: str, player: Member) -> None:
    """Tell the organiser that it is done. Before the start, no post says so, so tell everyone."""
    if tournament.phase is Phase.OPEN:
        if ctx.pressed_in_private:
            await show_done(ctx, tournament.id, ctx.say(key, tournament=tournament, player=player))
        if ctx.request.viewer.here.is_at(tournament.place) or not ctx.answered:
            await ctx.publicly(Message(ctx.say_to_all(key, tournament=tournament, player=player)))
    else:
        await show_done(ctx, tournament.id, ctx.say("announced", tournament=tournament))


async def _load(ctx: Context, tournament_id: int) -> Tournament:
    return await access.as_organiser(ctx.request, tournament_id, *access.NOT_CANCELLED)
