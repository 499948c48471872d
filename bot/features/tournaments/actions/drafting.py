"""Storing an organiser's draft, and working out which starts it could mean."""

import asyncio
from dataclasses import replace

from bot.features.tournaments import queries
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules import start_time
from bot.features.tournaments.rules.draft import Draft
from bot.features.tournaments.rules.tournament import Tournament
from bot.model import DAY
from bot.play import RefusalError, Request, Transaction, activity
from bot.store.database import new_id

MOST_DAYS_AHEAD = 90


async def zone_for(request: Request, tournament: Tournament | None = None) -> str | None:
    """Return the zone in which to read a time: the server's, or else the one last given."""
    if zone := request.server.time_zone or (tournament and tournament.time_zone):
        return zone
    return await queries.tournaments.last_zone_of(request.read, request.server.id, request.member)


async def possible_starts(request: Request, draft: Draft, planned: int | None) -> list[int]:
    """Return each future time that a draft's start could mean. Some may be too far ahead.

    Refuses if none is allowed, and raises NeedsZoneError if that depends on an unknown zone.
    """
    found = await asyncio.to_thread(
        start_time.readings, draft.when, request.now, draft.zone, planned
    )
    if not found:
        raise RefusalError(TournamentReason.UNREADABLE_TIME)
    if not any(is_allowed_start(each, request.now) for each in found):
        raise RefusalError(TournamentReason.TIME_OUT_OF_RANGE, most=MOST_DAYS_AHEAD)
    return [each for each in found if each > request.now]


def is_allowed_start(starts_at: int, now: int) -> bool:
    return now < starts_at <= now + MOST_DAYS_AHEAD * DAY


async def save(request: Request, draft: Draft) -> Draft:
    """Store a draft in place of the member's last, and return it with its new id."""
    draft = replace(draft, id=new_id())
    async with request.transaction() as tx:
        await activity.remember_member(tx)
        await queries.drafts.save(tx.sql, request.server.id, request.member, draft)
    return draft


async def load(request: Request, draft_id: int) -> Draft:
    if draft := await queries.drafts.get(request.read, request.server.id, request.member, draft_id):
        return draft
    raise RefusalError(TournamentReason.OLD_DRAFT)


async def delete_used(
    tx: Transaction, request: Request, draft: Draft, starts_at: int | None
) -> None:
    """Delete a stored draft that is being acted on. Refuses a repeat, or a start not allowed."""
    if starts_at and not is_allowed_start(starts_at, tx.now):
        raise RefusalError(TournamentReason.TIME_OUT_OF_RANGE, most=MOST_DAYS_AHEAD)
    remove = queries.drafts.remove
    if draft.id and not await remove(tx.sql, request.server.id, request.member, draft.id):
        raise RefusalError(TournamentReason.OLD_DRAFT)
