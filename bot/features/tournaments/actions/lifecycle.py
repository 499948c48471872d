"""Creating, starting and ending a tournament, and repeating a weekly one."""

from dataclasses import replace
from operator import attrgetter

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import posts
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.actions.results import mark_changed
from bot.features.tournaments.rules import swiss
from bot.features.tournaments.rules.scoring import trophies
from bot.features.tournaments.rules.tournament import FEWEST_PLAYERS, Entrant, Phase, Tournament
from bot.model import DAY, MINUTE
from bot.play import RefusalError, Request, Transaction, activity, enqueue
from bot.store.database import new_id, update

OPEN_IN_A_SERVER, OPEN_FOR_A_MEMBER = 10, 2
_OPEN_WITHOUT_A_START = 30 * DAY
_NOTICE = 5 * MINUTE
# A mention is long, and a message holds 2,000 characters.
PINGS_A_REMINDER = 64
_USUAL_MINUTES = 60
_WEEK = 7 * DAY
_duplicate_key = attrgetter("place", "name", "format", "terms")
_KEPT_EACH_WEEK = (
    *("place", "organiser", "name", "format", "terms"),
    *("rounds_asked", "minutes", "weekly", "threads"),
)
# A command that is sent again, because its answer was lost, must not make a second tournament.
_REPEATED_WITHIN = 2 * MINUTE


async def create(request: Request, asked: Tournament) -> Tournament:
    """Store the tournament that an organiser asked for, open for entries, and enqueue its message.

    Returns it with its id and number. It refuses options that do not fit, a repeat of the same
    command, and more unfinished tournaments than a member or a server may have.
    """
    request.refuse_unless_posts_allowed()
    request.refuse_unless_games_allowed()
    if not asked.name:
        raise RefusalError(TournamentReason.NAMELESS_TOURNAMENT)
    wrong_format = TournamentReason.OPTION_OF_ANOTHER_FORMAT
    if asked.rounds and asked.format != "swiss":
        raise RefusalError(wrong_format, option="rounds", format="swiss")
    if asked.minutes and asked.format != "arena":
        raise RefusalError(wrong_format, option="minutes", format="arena")
    async with request.transaction() as tx:
        others = await queries.unfinished(tx.sql, request.server.id)
        mine = [each for each in others if each.organiser == request.member]
        for other in mine:
            is_recent = other.phase is Phase.OPEN and tx.now < other.created_at + _REPEATED_WITHIN
            if is_recent and _duplicate_key(other) == _duplicate_key(asked):
                raise RefusalError(TournamentReason.TOURNAMENT_EXISTS, tournament=other)
        if len(mine) >= OPEN_FOR_A_MEMBER:
            raise RefusalError(TournamentReason.YOU_ORGANISE_ENOUGH, most=OPEN_FOR_A_MEMBER)
        if len(others) >= OPEN_IN_A_SERVER:
            raise RefusalError(TournamentReason.TOO_MANY_TOURNAMENTS, most=OPEN_IN_A_SERVER)
        await activity.remember_member(tx)
        minutes = asked.minutes or (_USUAL_MINUTES if asked.format == "arena" else None)
        return await _open(tx, replace(asked, minutes=minutes, rounds_asked=asked.rounds))


async def save_card_id(tournament_id: int, message_id: int | None, tx: Transaction) -> None:
    await update(tx.sql, "tournaments", tournament_id, message_id=message_id)


async def begin_when_due(tx: Transaction, tournament: Tournament) -> int:
    """Send an unstarted tournament's reminder, start it or cancel it, if it is time to.

    Returns when to check again. It is cancelled if it has too few players at its start time, or has
    no start time and is 30 days old. If an outage made it miss its start, the players are reminded
    first, so that none forfeits.
    """
    due_at = tournament.begins_at or tournament.created_at + _OPEN_WITHOUT_A_START
    can_start = tournament.starts_at and len(tournament.remaining) >= FEWEST_PLAYERS
    needs_reminder = not tournament.reminded_at and due_at - tournament.created_at > 3 * _NOTICE
    if tx.now < due_at - _NOTICE:
        return due_at - _NOTICE
    if can_start and (tx.now > due_at + _NOTICE or (needs_reminder and tx.now < due_at)):
        await queries.save(tx.sql, replace(tournament, reminded_at=tx.now))
        for skip in range(0, len(tournament.remaining), PINGS_A_REMINDER):
            await enqueue(tx, tournament.place, posts.StartsSoon(tournament.id, skip))
        await mark_changed(tx, tournament)
    elif tx.now < due_at:
        return due_at
    elif can_start:
        await begin(tx, tournament)
    else:
        await end(tx, tournament, Phase.CANCELLED, cut_short=True)
    return tx.now


async def begin(tx: Transaction, tournament: Tournament) -> None:
    """Start the tournament, seeding its entrants by rating and then by who joined first."""
    server = await store.servers.get(tx.sql, tournament.place.server_id)
    members = [each.member for each in tournament.remaining]
    ratings = await store.standings.ratings(tx.sql, server, members)
    members.sort(key=lambda member: -ratings[member])
    await queries.remove_entrants(tx.sql, tournament)
    for seed, member in enumerate(members, 1):
        await queries.save_entrant(tx.sql, tournament, Entrant(seed, member))
    if tournament.format == "swiss" and not tournament.rounds:
        tournament = replace(tournament, rounds=swiss.usual_rounds(len(members)))
    await queries.save(tx.sql, replace(tournament, phase=Phase.RUNNING, started_at=tx.now))
    await mark_changed(tx, tournament)


async def end(
    tx: Transaction, tournament: Tournament, phase: Phase, *, cut_short: bool = False
) -> None:
    """Finish or cancel a tournament, as `phase` says, announce it, and award any trophies.

    Only a finished one gives trophies. `cut_short` means that it lacked players or new pairings. If
    it is weekly, next week's is opened, unless nobody had joined or someone cancelled it by hand.
    """
    tournament = replace(tournament, phase=phase, ended_at=tx.now, cut_short=cut_short)
    await queries.save(tx.sql, tournament)
    await give_trophies(tx, tournament)
    await mark_changed(tx, tournament)
    await enqueue(tx, tournament.place, posts.Ended(tournament.id))
    # A weekly series stops once nobody joins, or it would post for ever.
    if tournament.weekly and tournament.entrants and (phase is Phase.FINISHED or cut_short):
        await _open_next_week(tx, tournament)


async def give_trophies(tx: Transaction, tournament: Tournament) -> None:
    if tournament.phase is Phase.FINISHED:
        await queries.set_trophies(tx.sql, tournament, trophies(tournament))


async def _open(tx: Transaction, draft: Tournament) -> Tournament:
    number = await queries.next_number(tx.sql, draft.place.server_id)
    tournament = replace(draft, id=new_id(), number=number, created_at=tx.now)
    await queries.add(tx.sql, tournament)
    await mark_changed(tx, tournament)
    return tournament


async def _open_next_week(tx: Transaction, last: Tournament) -> None:
    usual = last.starts_at or last.started_at or last.created_at
    starts_at = usual + _WEEK * (max(0, tx.now - usual) // _WEEK + 1)
    kept = {name: getattr(last, name) for name in _KEPT_EACH_WEEK}
    await _open(tx, Tournament(**kept, rounds=last.rounds_asked, starts_at=starts_at))
