"""A tournament's beginning and its end."""

from dataclasses import replace
from operator import attrgetter

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import posts
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.actions.results import changed
from bot.features.tournaments.rules import swiss
from bot.features.tournaments.rules.scoring import trophies
from bot.features.tournaments.rules.tournament import (
    FEWEST_PLAYERS,
    Entrant,
    Phase,
    Tournament,
)
from bot.model import DAY, MINUTE
from bot.play import RefusalError, Request, Transaction, activity, enqueue
from bot.store.database import new_id, update

OPEN_IN_A_SERVER, OPEN_FOR_A_MEMBER = 10, 2
_OPEN_WITHOUT_A_START = 30 * DAY
_WARNING = 5 * MINUTE
# A mention is long, and a message holds 2,000 characters.
PINGS_A_REMINDER = 64
_USUAL_MINUTES = 60
_WEEK = 7 * DAY
_what_was_asked = attrgetter("place", "name", "format", "terms")
_KEPT_EACH_WEEK = (
    *("place", "organiser", "name", "format", "terms"),
    *("rounds_asked", "minutes", "weekly", "threads"),
)
# A command that is sent again, because its answer was lost, must not make a second tournament.
_REPEATED_WITHIN = 2 * MINUTE


async def create(request: Request, asked: Tournament) -> Tournament:
    """Open the tournament that an organiser has asked for, and return it with its id and number."""
    request.refuse_unless_posts_allowed()
    request.refuse_unless_games_allowed()
    if not asked.name:
        raise RefusalError(TournamentReason.NAMELESS_TOURNAMENT)
    for option, value, needs in (
        ("rounds", asked.rounds, "swiss"),
        ("minutes", asked.minutes, "arena"),
    ):
        if value and asked.format != needs:
            raise RefusalError(
                TournamentReason.OPTION_OF_ANOTHER_FORMAT, option=option, format=needs
            )
    async with request.transaction() as tx:
        others = await queries.unfinished(tx.sql, request.server.id)
        mine = [each for each in others if each.organiser == request.member]
        for other in mine:
            is_recent = other.phase is Phase.OPEN and tx.now < other.created_at + _REPEATED_WITHIN
            if is_recent and _what_was_asked(other) == _what_was_asked(asked):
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
    """Returns when to look again. Nobody forfeits a start that an outage has made a surprise."""
    due_at = tournament.begins_at or tournament.created_at + _OPEN_WITHOUT_A_START
    is_on = tournament.starts_at and len(tournament.remaining) >= FEWEST_PLAYERS
    long_awaited = not tournament.reminded_at and due_at > tournament.created_at + 3 * _WARNING
    if tx.now < due_at - _WARNING:
        return due_at - _WARNING
    if is_on and (tx.now > due_at + _WARNING or (long_awaited and tx.now < due_at)):
        await queries.save(tx.sql, replace(tournament, reminded_at=tx.now))
        for skip in range(0, len(tournament.remaining), PINGS_A_REMINDER):
            await enqueue(tx, tournament.place, posts.StartsSoon(tournament.id, skip))
        await changed(tx, tournament)
    elif tx.now < due_at:
        return due_at
    elif is_on:
        await begin(tx, tournament)
    else:
        await end(tx, tournament, Phase.CANCELLED, cut_short=True)
    return tx.now


async def begin(tx: Transaction, tournament: Tournament) -> None:
    """The entrants are seeded by rating, and between equals by who joined first."""
    server = await store.servers.get(tx.sql, tournament.place.server_id)
    ratings = await store.standings.ratings(
        tx.sql, server, [each.member for each in tournament.remaining]
    )
    seeded = sorted(tournament.remaining, key=lambda each: -ratings[each.member])
    await queries.remove_entrants(tx.sql, tournament)
    for seed, entrant in enumerate(seeded, 1):
        await queries.save_entrant(tx.sql, tournament, Entrant(seed, entrant.member))
    rounds = tournament.rounds or (
        swiss.usual_rounds(len(seeded)) if tournament.format == "swiss" else None
    )
    await queries.save(
        tx.sql, replace(tournament, phase=Phase.RUNNING, started_at=tx.now, rounds=rounds)
    )
    await changed(tx, tournament)


async def end(
    tx: Transaction, tournament: Tournament, phase: Phase, *, cut_short: bool = False
) -> None:
    """A cancelled one that is `cut_short` had too few players. Otherwise someone cancelled it."""
    tournament = replace(tournament, phase=phase, ended_at=tx.now, cut_short=cut_short)
    await queries.save(tx.sql, tournament)
    await give_trophies(tx, tournament)
    await changed(tx, tournament)
    await enqueue(tx, tournament.place, posts.Ended(tournament.id))
    # A series that nobody joins any more would otherwise post for ever.
    if tournament.weekly and tournament.entrants and (phase is Phase.FINISHED or cut_short):
        await _open_next_week(tx, tournament)


async def give_trophies(tx: Transaction, tournament: Tournament) -> None:
    if tournament.phase is Phase.FINISHED:
        await queries.set_trophies(tx.sql, tournament, trophies(tournament))


async def _open(tx: Transaction, draft: Tournament) -> Tournament:
    number = await queries.next_number(tx.sql, draft.place.server_id)
    tournament = replace(draft, id=new_id(), number=number, created_at=tx.now)
    await queries.add(tx.sql, tournament)
    await changed(tx, tournament)
    return tournament


async def _open_next_week(tx: Transaction, last: Tournament) -> None:
    usual = last.starts_at or last.started_at or last.created_at
    starts_at = usual + _WEEK * (max(0, tx.now - usual) // _WEEK + 1)
    kept = {name: getattr(last, name) for name in _KEPT_EACH_WEEK}
    await _open(tx, Tournament(**kept, rounds=last.rounds_asked, starts_at=starts_at))
