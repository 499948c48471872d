"""The organiser's and admins' actions: start, remove a player, set a result and cancel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot import store
from bot.engine import Ending, Outcome
from bot.features.tournaments import queries
from bot.features.tournaments.actions import entries, finding, lifecycle, posts
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.actions.results import mark_changed
from bot.features.tournaments.rules.tournament import (
    BY_ORGANISER,
    FEWEST_PLAYERS,
    FORFEIT,
    Pairing,
    Phase,
    Status,
    Tournament,
    Winner,
)
from bot.model import Member
from bot.play import RefusalError, Request, Transaction, enqueue
from bot.play.games.lifecycle import end_game


async def start(request: Request, tournament_id: int) -> Tournament:
    async with _organiser_transaction(request, tournament_id) as (tx, tournament):
        if tournament.phase is not Phase.OPEN:
            raise RefusalError(TournamentReason.TOURNAMENT_BEGUN, tournament=tournament)
        if (count := len(tournament.remaining)) < FEWEST_PLAYERS:
            raise RefusalError(TournamentReason.TOO_FEW_PLAYERS, tournament=tournament, count=count)
        await lifecycle.begin(tx, tournament)
    return tournament


async def remove(request: Request, tournament_id: int, member: Member) -> Tournament:
    async with _organiser_transaction(request, tournament_id) as (tx, tournament):
        entrant = entries.entry_of(tournament, member)
        games = await entries.running_games(tx, tournament, entrant.seed)
        for game in games:
            winner: Winner = "blue" if game.gold == member else "gold"
            pairing = next(each for each in tournament.pairings if each.game_id == game.id)
            pairing = pairing._replace(winner=winner, how=FORFEIT)
            tournament = await _impose_result(tx, request, tournament, pairing)
        await entries.drop_entrant(tx, tournament, entrant, Status.REMOVED)
        # The post names a seed, and the start renumbers those. Before it, the command announces.
        if tournament.phase is Phase.RUNNING:
            for place in {tournament.place, *(game.place for game in games)}:
                await enqueue(tx, place, posts.PlayerRemoved(tournament.id, entrant.seed))
    return tournament


async def set_result(
    request: Request, tournament_id: int, number: int, winner: Winner
) -> Tournament:
    """Set and announce the winner of the pairing with this number.

    Only the organiser or an admin may. The pairing's game is called off if it is still running, and
    a finished tournament's trophies are awarded afresh. Ratings are not changed.
    """
    async with request.transaction() as tx:
        tournament = await finding.by_id(tx.sql, request, tournament_id)
        _refuse_unless_organiser_or_admin(request, tournament)
        if tournament.phase is Phase.CANCELLED:
            raise RefusalError(TournamentReason.TOURNAMENT_OVER, tournament=tournament)
        pairing = tournament.pairings[number - 1]._replace(winner=winner, how=BY_ORGANISER)
        _refuse_if_bracket_moved_on(tournament, pairing)
        game = await store.games.get(tx.sql, pairing.game_id or 0)
        tournament = await _impose_result(tx, request, tournament, pairing)
        await lifecycle.give_trophies(tx, tournament)
        for place in {tournament.place, *([game.place] if game and not game.outcome else [])}:
            await enqueue(tx, place, posts.ResultSet(tournament.id, pairing.number))
        await mark_changed(tx, tournament)
    return tournament


def check_may_cancel(request: Request, tournament: Tournament) -> None:
    _refuse_unless_organiser_or_admin(request, tournament)
    if tournament.is_over:
        raise RefusalError(TournamentReason.TOURNAMENT_OVER, tournament=tournament)


async def cancel(request: Request, tournament_id: int) -> Tournament:
    async with _organiser_transaction(request, tournament_id) as (tx, tournament):
        for pairing in tournament.pairings:
            if pairing.is_running:
                void = pairing._replace(winner="neither", how=Ending.CALLED_OFF)
                await _impose_result(tx, request, tournament, void)
        await lifecycle.end(tx, tournament, Phase.CANCELLED)
    return tournament


@asynccontextmanager
async def _organiser_transaction(
    request: Request, tournament_id: int
) -> AsyncIterator[tuple[Transaction, Tournament]]:
    async with request.transaction() as tx:
        tournament = await entries.load_unfinished(tx, request, tournament_id)
        _refuse_unless_organiser_or_admin(request, tournament)
        yield tx, tournament


def _refuse_unless_organiser_or_admin(request: Request, tournament: Tournament) -> None:
    if not (request.is_admin or request.member == tournament.organiser):
        raise RefusalError(TournamentReason.NOT_THE_ORGANISER, organiser=tournament.organiser)


def _refuse_if_bracket_moved_on(tournament: Tournament, pairing: Pairing) -> None:
    """Refuse to change a knockout result on which a replay or a later round depends.

    A draw is also refused once the knockout is over, since it could not be replayed.
    """
    later = tournament.pairings[pairing.number :]
    built_on = any(each.round > pairing.round or each.gold in pairing.seeds for each in later)
    if tournament.format == "knockout" and (
        built_on or (tournament.is_over and pairing.winner == "draw")
    ):
        raise RefusalError(TournamentReason.BRACKET_MOVED_ON, tournament=tournament)


async def _impose_result(
    tx: Transaction, request: Request, tournament: Tournament, pairing: Pairing
) -> Tournament:
    """Store a pairing's result as the organiser decided it, and return the updated tournament.

    Its game is called off if it is running. But a rated game of the organiser's own, with two moves
    made, goes on for the ratings alone, unless they are an admin.
    """
    pairing = pairing._replace(ended_at=pairing.ended_at or tx.now)
    await queries.save_pairings(tx.sql, tournament.id, [pairing])
    if (game := await store.games.get(tx.sql, pairing.game_id or 0)) and not game.outcome:
        # Anyone can organise a tournament, so this must not let them escape their own rated game.
        is_own_rated = game.side_of(request.member) and not game.unrated and game.move_count >= 2
        if request.is_admin or not is_own_rated:
            await end_game(tx, game, Outcome(Ending.CALLED_OFF), None)
        else:
            await enqueue(tx, game.place, posts.PlayOnForRatings(tournament.id))
    return tournament.with_pairings([pairing])
