"""The organiser's screens for setting or correcting a result."""

from collections.abc import Sequence
from typing import get_args

from bot.features.tournaments.actions import access, discipline, finding, organising
from bot.features.tournaments.rules.tournament import Pairing, Tournament, Winner
from bot.features.tournaments.ui import choices
from bot.features.tournaments.ui.pairings import pairing_lines, score_text
from bot.features.tournaments.ui.panel_link import back_to_panel, show_done
from bot.ui.context import Context
from bot.ui.messages import Catalogue, Message, Page, control, lines

WINNERS: Sequence[Winner] = get_args(Winner)
_RESULTS_A_PAGE = 8
_LONGEST_NAME = 24


@control("tournament_results")
async def list_results(ctx: Context, tournament_id: int, number: int) -> None:
    """List a tournament's begun and decided pairings as buttons, the latest first."""
    say, tournament = ctx.say, await _load(ctx, tournament_id)
    listed = [each for each in reversed(tournament.pairings) if each.blue and not each.is_waiting]
    page = Page.nearest(number, items=len(listed), size=_RESULTS_A_PAGE)
    buttons = [
        ask_result.button(_label(say, tournament, each), tournament_id, each.number)
        for each in page.of(listed)
    ]
    turns = page.buttons(say, list_results, tournament_id)
    text = say("which-result", count=len(listed))
    await ctx.next_screen(
        Message(text, controls=[*buttons, back_to_panel(say, tournament_id), *turns])
    )


@control("tournament_ask_result")
async def ask_result(ctx: Context, tournament_id: int, number: int) -> None:
    say, tournament = ctx.say, await _load(ctx, tournament_id)
    pairing = organising.pairing_numbered(tournament, number)
    gold, blue = (say.name(tournament.entrant(seed).member) for seed in pairing.seeds)
    buttons = [
        set_result.button(
            say("button-result", winner=winner, gold=gold, blue=blue), tournament_id, number, index
        )
        for index, winner in enumerate(WINNERS)
    ]
    [line] = await pairing_lines(ctx.request.services, say, tournament, [pairing])
    text = lines(say("result-question", running=pairing.is_running), line)
    back = list_results.button(say("button-back"), tournament_id, 1)
    await ctx.next_screen(Message(text, controls=[*buttons, back]))


@control("tournament_result")
async def set_result(ctx: Context, tournament_id: int, number: int, winner: int) -> None:
    chosen = choices.chosen(WINNERS, winner)
    tournament = await organising.set_result(ctx.request, tournament_id, number, chosen)
    await show_done(ctx, tournament_id, ctx.say("announced", tournament=tournament))


@control("tournament_result_of")
async def set_result_of(
    ctx: Context, tournament_id: int, user_id: int, round_: int, winner: int
) -> None:
    """Set the result of a member's pairing in a round or, for round 0, of their latest game."""
    say, tournament = ctx.say, await _load(ctx, tournament_id)
    member = discipline.entrant_of(tournament, user_id, 0).member
    match finding.pairings_of_member(tournament, member, round_ or None):
        case [only]:
            await set_result.handler(ctx, tournament_id, only.number, winner)
        case several:
            buttons = [
                set_result.button(_label(say, tournament, each), tournament_id, each.number, winner)
                for each in several
            ]
            await ctx.next_screen(
                Message(say("which-of-their-games", player=member), controls=buttons)
            )


def _label(say: Catalogue, tournament: Tournament, pairing: Pairing) -> str:
    gold, blue = (
        say.name(tournament.entrant(seed).member)[:_LONGEST_NAME] for seed in pairing.seeds
    )
    return say(
        "button-pairing", round=pairing.round, gold=gold, blue=blue, score=score_text(say, pairing)
    )


async def _load(ctx: Context, tournament_id: int) -> Tournament:
    return await access.as_organiser(ctx.request, tournament_id, *access.NOT_CANCELLED)
