"""Joining, sitting out of and leaving a tournament, and following its series."""

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.actions.results import mark_changed
from bot.features.tournaments.rules.tournament import (
    FORFEIT,
    Entrant,
    Phase,
    Role,
    Status,
    Tournament,
)
from bot.model import Game, Member
from bot.play import Reason, RefusalError, Request, Transaction, activity
from bot.play.games.resignation import resign_for
from bot.store.database import Session


async def join(request: Request, tournament_id: int) -> Tournament:
    """Enter the member in the tournament, resume them if they are paused, or check them in.

    Returns the tournament as it was before.
    """
    async with request.transaction() as tx:
        tournament = await load_unfinished(tx, request, tournament_id)
        member, most = request.member, tournament.most_players
        entrant = tournament.entry_of(member)
        counted = tournament.entrants if tournament.started_at else tournament.remaining
        await _refuse_if_barred(tx, tournament, member)
        was_removed = await queries.roles.has(tx.sql, tournament, Role.REMOVED, member)
        if was_removed or (entrant and entrant.status.is_out):
            raise RefusalError(TournamentReason.OUT_OF_TOURNAMENT, tournament=tournament)
        if not entrant and not tournament.takes_entries(tx.now):
            raise RefusalError(TournamentReason.ENTRIES_CLOSED, tournament=tournament)
        if not entrant and len(counted) >= most:
            raise RefusalError(TournamentReason.TOURNAMENT_FULL, tournament=tournament, most=most)
        next_seed = max((each.seed for each in tournament.entrants), default=0) + 1
        seed = entrant.seed if entrant else next_seed
        await activity.remember_member(tx)
        await _save(tx, tournament, Entrant(seed, member, is_here=tournament.is_checking_in))
    return tournament


async def pause(request: Request, tournament_id: int) -> Tournament:
    """Give the member no new game in a running arena or Swiss until they come back."""
    async with request.transaction() as tx:
        tournament = await load_unfinished(tx, request, tournament_id)
        if not (tournament.format in ("arena", "swiss") and tournament.phase is Phase.RUNNING):
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        entrant = entry_of(tournament, request.member)
        await _save(tx, tournament, entrant._replace(status=Status.PAUSED))
    return tournament


async def follow(request: Request, tournament_id: int, *, follows: bool) -> Tournament:
    """Start or stop inviting the member to each week of this tournament's series."""
    async with request.transaction() as tx:
        tournament = await finding.by_id(tx.sql, request, tournament_id)
        if follows:
            await _refuse_if_barred(tx, tournament, request.member)
            await activity.remember_member(tx)
        change = queries.roles.give if follows else queries.roles.take
        await change(tx.sql, tournament, Role.FOLLOWER, request.member)
    return tournament


async def withdraw(request: Request, tournament_id: int, *, confirmed: bool) -> Tournament:
    """Withdraw the member. If the tournament has started and `confirmed` is false, do nothing."""
    async with request.transaction() as tx:
        tournament = await load_unfinished(tx, request, tournament_id)
        entrant = entry_of(tournament, request.member)
        if confirmed or tournament.phase is Phase.OPEN:
            await drop_entrant(tx, tournament, entrant)
    return tournament


async def drop_entrant(
    tx: Transaction, tournament: Tournament, entrant: Entrant, status: Status = Status.OUT
) -> None:
    """Take an entrant out of a tournament with this status, and resign their running games in it.

    Their later pairings will be forfeited, and so is a game in which they have yet to move. One who
    withdraws (Status.OUT) before the start is deleted instead, and so may join again.
    """
    if tournament.phase is Phase.OPEN and status is Status.OUT:
        await queries.entrants.remove(tx.sql, tournament, entrant.seed)
        await mark_changed(tx, tournament)
        return
    await _save(tx, tournament, entrant._replace(status=status))
    for game in await running_games(tx.sql, tournament, entrant.seed):
        if game.move_count < (1 if game.gold == entrant.member else 2):
            pairing = next(each for each in tournament.pairings if each.game_id == game.id)
            lost = pairing.lost_by(entrant.seed, FORFEIT)._replace(ended_at=tx.now)
            await queries.pairings.save(tx.sql, tournament.id, [lost])
        await resign_for(tx, game, entrant.member)


async def withdraw_from_all(tx: Transaction, server_id: int, member: Member) -> None:
    for each in await queries.tournaments.unfinished(tx.sql, server_id):
        await withdraw_if_entered(tx, each.id, member)


async def withdraw_if_entered(tx: Transaction, tournament_id: int, member: Member) -> None:
    tournament = await queries.tournaments.get(tx.sql, tournament_id)
    if tournament and (entrant := tournament.entry_of(member)) and not entrant.status.is_out:
        await drop_entrant(tx, tournament, entrant)


async def erase_member(tx: Transaction, server_id: int, member: Member) -> None:
    await withdraw_from_all(tx, server_id, member)
    await queries.tournaments.erase_member(tx.sql, server_id, member)


async def is_in_several(request: Request) -> bool:
    """Whether the member has entered more than one of the server's unfinished tournaments."""
    entered = await queries.entrants.statuses_of(request.read, request.member)
    unfinished = await queries.tournaments.unfinished(request.read, request.server.id)
    return sum(each.id in entered for each in unfinished) > 1


async def running_games(sql: Session, tournament: Tournament, seed: int) -> list[Game]:
    ids = [each.game_id for each in tournament.running_pairings_of(seed)]
    games = [await store.games.get(sql, id_) for id_ in ids if id_]
    return [game for game in games if game and not game.outcome]


async def load_unfinished(tx: Transaction, request: Request, tournament_id: int) -> Tournament:
    tournament = await finding.by_id(tx.sql, request, tournament_id)
    if tournament.is_over:
        raise RefusalError(TournamentReason.TOURNAMENT_OVER, tournament=tournament)
    return tournament


def entry_of(tournament: Tournament, member: Member) -> Entrant:
    entrant = tournament.entry_of(member)
    if not entrant or entrant.status.is_out:
        raise RefusalError(TournamentReason.NOT_IN_TOURNAMENT, tournament=tournament, player=member)
    return entrant


async def _refuse_if_barred(tx: Transaction, tournament: Tournament, member: Member) -> None:
    if await queries.roles.has(tx.sql, tournament, Role.BARRED, member):
        raise RefusalError(TournamentReason.BARRED_FROM_SERIES, tournament=tournament)


async def _save(tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    await queries.entrants.save(tx.sql, tournament, entrant)
    await mark_changed(tx, tournament)
