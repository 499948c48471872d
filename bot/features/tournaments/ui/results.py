"""The organiser's screens for setting or correcting a result."""

from collections.abc import Sequence
from typing import get_args

from bot.features.tournaments import queries
from bot.features.tournaments.actions import access, finding, finding_pairings, organising
from bot.features.tournaments.rules.tournament import Pairing, Tournament, Winner
from bot.features.tournaments.ui.pairings import pairing_lines, score_text
from bot.features.tournaments.ui.panel_link import back_to_panel, show_done
from bot.ui.context import Context
from bot.ui.messages import Message, Page, control, lines
from bot.ui.messages.forms import chosen

WINNERS: Sequence[Winner] = get_args(Winner)
_RESULTS_A_PAGE = 8
_LONGEST_NAME = 24


@control("tournament_results")
async def list_results(ctx: Context, tournament_id: int, number: int) -> None:
    """List a tournament's begun and decided pairings as buttons, the latest first."""
    say, tournament = ctx.say, await access.as_organiser(ctx.request, tournament_id)
    listed = [each for each in reversed(tournament.pairings) if each.blue and not each.is_waiting]
    page = Page.nearest(number, items=len(listed), size=_RESULTS_A_PAGE)
    shown = page.of(listed)
    buttons = [
        ask_result.button(label, tournament_id, each.number)
        for each, label in zip(shown, await _labels(ctx, tournament, shown), strict=True)
    ]
    turns = page.buttons(say, list_results, tournament_id)
    text = say("which-result", count=len(listed))
    await ctx.next_screen(
        Message(text, controls=[*buttons, back_to_panel(say, tournament_id), *turns])
    )


@control("tournament_ask_result")
async def ask_result(ctx: Context, tournament_id: int, number: int) -> None:
    say, tournament = ctx.say, await access.as_organiser(ctx.request, tournament_id)
    pairing = finding_pairings.pairing_numbered(tournament, number)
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
    result = chosen(WINNERS, winner)
    tournament = await organising.set_result(ctx.request, tournament_id, number, result)
    await show_done(ctx, tournament_id, ctx.say("announced", tournament=tournament))


@control("tournament_result_of")
async def set_result_of(
    ctx: Context, tournament_id: int, user_id: int, round_: int, winner: int
) -> None:
    """Set the result of a member's pairing in a round or, for round 0, of their latest game."""
    say, tournament = ctx.say, await access.as_organiser(ctx.request, tournament_id)
    entrant = finding.entrant_of(tournament, user_id)
    match finding_pairings.pairings_of(tournament, entrant, round_ or None):
        case [only]:
            await set_result.handler(ctx, tournament_id, only.number, winner)
        case several:
            buttons = [
                set_result.button(label, tournament_id, each.number, winner)
                for each, label in zip(
                    several, await _labels(ctx, tournament, several), strict=True
                )
            ]
            await ctx.next_screen(
                Message(say("which-of-their-games", player=entrant.member), controls=buttons)
            )


async def _labels(ctx: Context, tournament: Tournament, pairings: list[Pairing]) -> list[str]:
    """Label a button for each pairing with its round, its players, its score and its game."""
    say, games = ctx.say, await queries.pairings.game_links(ctx.request.read, pairings)

    def label(pairing: Pairing) -> str:
        names = [
            say.name(tournament.entrant(seed).member)[:_LONGEST_NAME] for seed in pairing.seeds
        ]
        return say(
            "button-pairing",
            round=pairing.round if tournament.has_rounds else 0,
            pairing=f" {score_text(say, pairing)} ".join(names),
            game=str(games[pairing.game_id].number) if pairing.game_id in games else "none",
        )

    return list(map(label, pairings))
