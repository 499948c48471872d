"""Who may organise a tournament: its organiser, their co-organisers and the server's admins."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import Phase, Role, Tournament
from bot.model import Member
from bot.play import RefusalError, Request, Transaction
from bot.store.database import Session

_MOST_CO_ORGANISERS = 5

UNFINISHED = (Phase.OPEN, Phase.RUNNING)


async def as_organiser(
    request: Request, tournament_id: int, *phases: Phase, sql: Session | None = None
) -> Tournament:
    """Load a tournament. Refuses unless the member may organise it and it is in one of `phases`.

    With no phases given, only a cancelled one is refused.
    """
    sql = sql or request.read
    tournament = await finding.by_id(sql, request, tournament_id)
    if not (request.is_admin or await finding.is_organiser(sql, tournament, request.member)):
        raise RefusalError(TournamentReason.NOT_THE_ORGANISER, organiser=tournament.organiser)
    if tournament.phase not in (phases or (*UNFINISHED, Phase.FINISHED)):
        reasons = {
            Phase.OPEN: TournamentReason.TOURNAMENT_NOT_BEGUN,
            Phase.RUNNING: TournamentReason.TOURNAMENT_BEGUN,
        }
        reason = reasons.get(tournament.phase, TournamentReason.TOURNAMENT_OVER)
        raise RefusalError(reason, tournament=tournament)
    return tournament


@asynccontextmanager
async def transaction(
    request: Request, tournament_id: int, *phases: Phase
) -> AsyncIterator[tuple[Transaction, Tournament]]:
    """Open a transaction, and load a tournament in it as `as_organiser` does."""
    async with request.transaction() as tx:
        yield tx, await as_organiser(request, tournament_id, *phases, sql=tx.sql)


async def add_co_organiser(request: Request, tournament_id: int, member: Member) -> None:
    async with transaction(request, tournament_id) as (tx, tournament):
        refuse_co_organisers(request, tournament)
        others = await queries.roles.holders(tx.sql, tournament, Role.CO_ORGANISER)
        if member in (tournament.organiser, *others):
            return
        if len(others) >= _MOST_CO_ORGANISERS:
            raise RefusalError(TournamentReason.ENOUGH_CO_ORGANISERS, most=_MOST_CO_ORGANISERS)
        await store.members.remember(tx.sql, request.server.id, member)
        await queries.roles.give(tx.sql, tournament, Role.CO_ORGANISER, member)


async def drop_co_organiser(request: Request, tournament_id: int, member: Member) -> None:
    async with transaction(request, tournament_id) as (tx, tournament):
        if member != request.member:
            refuse_co_organisers(request, tournament)
        await queries.roles.take(tx.sql, tournament, Role.CO_ORGANISER, member)


def refuse_co_organisers(request: Request, tournament: Tournament) -> None:
    """Refuse what only the organiser and admins may do, if the member is neither."""
    if not (request.is_admin or request.member == tournament.organiser):
        raise RefusalError(TournamentReason.NOT_FOR_CO_ORGANISERS, organiser=tournament.organiser)
