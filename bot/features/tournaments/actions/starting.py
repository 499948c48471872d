"""Starting a tournament, on time or by hand, and sending the pings that go before that."""

from dataclasses import replace

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import access, lifecycle, posts
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.timetable import NOTICE
from bot.features.tournaments.rules.tournament import FEWEST_PLAYERS, Phase, Role, Tournament
from bot.model import DAY, HOUR, MINUTE
from bot.play import RefusalError, Request, Transaction, dms

_OPEN_WITHOUT_A_START = 30 * DAY
_LATE_ONLY_AFTER_AN_OUTAGE = MINUTE
_NOTICE_AFTER_AN_OUTAGE = 4 * MINUTE
_EVENING_IS_OVER = 3 * HOUR


async def start(request: Request, tournament_id: int) -> Tournament:
    """Start a tournament by hand, and return it as it was before.

    If it requires a check-in that has not begun, that begins instead, and the start follows.
    """
    async with access.transaction(request, tournament_id, Phase.OPEN) as (tx, tournament):
        checks_in_first = tournament.is_check_in_to_come
        players = tournament.remaining if checks_in_first else tournament.starters
        if len(players) < FEWEST_PLAYERS:
            is_check_in = len(players) < len(tournament.remaining)
            reason = (
                TournamentReason.TOO_FEW_HERE if is_check_in else TournamentReason.TOO_FEW_PLAYERS
            )
            raise RefusalError(reason, tournament=tournament, count=len(players))
        if checks_in_first:
            await _remind(tx, replace(tournament, starts_at=tx.now + NOTICE, invite_at=None))
        else:
            await lifecycle.begin(tx, tournament)
    return tournament


async def step_when_due(tx: Transaction, tournament: Tournament) -> int:
    """Send an open tournament's next ping, start it or cancel it, if it is time to.

    Returns when to look again. It is cancelled if it has too few players at its start, or has no
    start and is 30 days old. After an outage its players are first given notice, so none forfeits.
    But a weekly one with a live clock that an outage has delayed by hours skips that week.
    """
    starts_at, invite_at = tournament.starts_at, tournament.invite_at
    due_at = tournament.remind_at or starts_at or tournament.created_at + _OPEN_WITHOUT_A_START
    is_missed = starts_at and tx.now > starts_at + _EVENING_IS_OVER
    if is_missed and tournament.weekly and tournament.terms.live:
        await lifecycle.end(tx, replace(tournament, skipped=True), Phase.CANCELLED)
    elif invite_at and invite_at <= tx.now:
        await queries.tournaments.save(tx.sql, replace(tournament, invite_at=None))
        followers = await queries.roles.holders(tx.sql, tournament, Role.FOLLOWER)
        await posts.enqueue_pings(tx, tournament, posts.Invitation, len(followers))
    elif tx.now < due_at:
        return min(due_at, invite_at or due_at)
    elif starts_at and tournament.remaining and tx.now > due_at + _LATE_ONLY_AFTER_AN_OUTAGE:
        put_off_to = max(starts_at, tx.now + _NOTICE_AFTER_AN_OUTAGE)
        await _remind(tx, replace(tournament, starts_at=put_off_to))
    elif tournament.remind_at:
        await _remind(tx, tournament)
    elif starts_at and len(tournament.starters) >= FEWEST_PLAYERS:
        await lifecycle.begin(tx, tournament)
    else:
        await lifecycle.end(tx, tournament, Phase.CANCELLED, cut_short=True)
    return tx.now


async def _remind(tx: Transaction, tournament: Tournament) -> None:
    await lifecycle.save(tx, replace(tournament, remind_at=None))
    await posts.enqueue_pings(tx, tournament, posts.StartsSoon, len(tournament.remaining))
    for dm_id in await store.preferences.dm_ids(tx.sql, [e.member for e in tournament.remaining]):
        await dms.enqueue_dm(tx, posts.StartsSoonDm(dm_id, tournament.id), seconds=0)
