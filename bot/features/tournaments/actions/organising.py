"""The organiser's actions on a tournament under way: hold a round, set a result and cancel."""

from dataclasses import replace

from bot import store
from bot.engine import Ending, Outcome
from bot.features.tournaments import queries
from bot.features.tournaments.actions import access, finding_pairings, lifecycle, posts
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.actions.results import mark_changed
from bot.features.tournaments.rules import knockout
from bot.features.tournaments.rules.tournament import (
    BY_ORGANISER,
    Pairing,
    Phase,
    Tournament,
    Winner,
)
from bot.model import DAY
from bot.play import RefusalError, Request, Transaction, enqueue
from bot.play.games.lifecycle import end_game

LONGEST_HOLD = 7 * DAY


async def hold(request: Request, tournament_id: int, *, held: bool) -> Tournament:
    """Keep the next round from beginning and announce that, or let it begin."""
    async with access.transaction(request, tournament_id, Phase.RUNNING) as (tx, tournament):
        if held and not tournament.has_round_to_come:
            raise RefusalError(TournamentReason.NO_ROUND_TO_HOLD, tournament=tournament)
        if held != tournament.is_held(tx.now):
            tournament = replace(tournament, held_until=tx.now + (LONGEST_HOLD if held else 0))
            await lifecycle.save(tx, tournament)
            if held:
                await enqueue(tx, tournament.place, posts.Held(tournament.id))
    return tournament


async def set_result(
    request: Request, tournament_id: int, number: int, winner: Winner
) -> Tournament:
    """Set and announce the winner of the pairing with this number.

    The pairing's game is called off if it is still running, and a finished tournament's trophies
    are awarded afresh. Ratings are not changed.
    """
    async with access.transaction(request, tournament_id) as (tx, tournament):
        old = finding_pairings.pairing_numbered(tournament, number)
        if old.winner == winner and old.how == BY_ORGANISER:
            return tournament
        pairing = old._replace(winner=winner, how=BY_ORGANISER)
        _refuse_if_bracket_moved_on(tournament, pairing)
        game = await store.games.get(tx.sql, pairing.game_id or 0)
        tournament = await impose_result(tx, request, tournament, pairing)
        await lifecycle.save_final_results(tx, tournament)
        for place in {tournament.place, *([game.place] if game and not game.outcome else [])}:
            await enqueue(tx, place, posts.ResultSet(tournament.id, number, old.winner, old.how))
        await mark_changed(tx, tournament)
    return tournament


async def cancel(request: Request, tournament_id: int, *, this_week_only: bool) -> Tournament:
    async with access.transaction(request, tournament_id, *access.UNFINISHED) as (tx, tournament):
        for pairing in tournament.pairings:
            if pairing.is_running:
                void = pairing._replace(winner="neither", how=Ending.CALLED_OFF)
                await impose_result(tx, request, tournament, void)
        tournament = replace(tournament, skipped=this_week_only and tournament.weekly)
        await lifecycle.end(tx, tournament, Phase.CANCELLED)
    return tournament


async def impose_result(
    tx: Transaction, request: Request, tournament: Tournament, pairing: Pairing
) -> Tournament:
    """Store a pairing's result as the organiser decided it, and return the updated tournament.

    Its game is called off if it is running. But a rated game of the organiser's own, with two moves
    made, goes on for the ratings alone, unless they are an admin.
    """
    pairing = pairing._replace(ended_at=pairing.ended_at or tx.now)
    await queries.pairings.save(tx.sql, tournament.id, [pairing])
    if (game := await store.games.get(tx.sql, pairing.game_id or 0)) and not game.outcome:
        # Anyone can organise a tournament, so this must not let them escape their own rated game.
        is_own_rated = game.side_of(request.member) and not game.unrated and game.move_count >= 2
        if request.is_admin or not is_own_rated:
            await end_game(tx, game, Outcome(Ending.CALLED_OFF), None)
        else:
            await enqueue(tx, game.place, posts.PlayOnForRatings(tournament.id))
    return tournament.with_pairings([pairing])


def _refuse_if_bracket_moved_on(tournament: Tournament, pairing: Pairing) -> None:
    """Refuse to change a knockout result on which a replay or a later round depends.

    A draw is also refused once the knockout is over, since it could not be replayed.
    """
    if tournament.format == "knockout" and (
        knockout.is_built_on(pairing, tournament.pairings)
        or (tournament.is_over and pairing.winner == "draw")
    ):
        raise RefusalError(TournamentReason.BRACKET_MOVED_ON, tournament=tournament)
