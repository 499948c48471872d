"""Opening, beginning and ending a tournament."""

from dataclasses import replace

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import posts
from bot.features.tournaments.actions.results import mark_changed
from bot.features.tournaments.rules import swiss, timetable
from bot.features.tournaments.rules.scoring import standings, trophies
from bot.features.tournaments.rules.tournament import Entrant, Phase, Role, Status, Tournament
from bot.play import Transaction, enqueue
from bot.store.database import new_id, update


async def open_for_entries(tx: Transaction, unsaved: Tournament) -> Tournament:
    """Store a new tournament, enqueue its card, and return it with its id and number."""
    id_, number = new_id(), await queries.tournaments.next_number(tx.sql, unsaved.place.server_id)
    series_id = unsaved.series_id or id_
    tournament = replace(unsaved, id=id_, number=number, series_id=series_id, created_at=tx.now)
    await queries.tournaments.add(tx.sql, tournament)
    await mark_changed(tx, tournament)
    return tournament


async def save(tx: Transaction, tournament: Tournament) -> None:
    """Store a change to the tournament's own row, update its card, and look at it again now."""
    await queries.tournaments.save(tx.sql, tournament)
    await mark_changed(tx, tournament)


async def save_card_id(tournament_id: int, message_id: int | None, tx: Transaction) -> None:
    await update(tx.sql, "tournaments", tournament_id, message_id=message_id)


async def begin(tx: Transaction, tournament: Tournament) -> None:
    """Start the tournament, seeding its entrants by rating and then by who joined first.

    Those who have missed a required check-in are left out, and so are free to join late.
    """
    server = await store.servers.get(tx.sql, tournament.place.server_id)
    members = [each.member for each in tournament.starters]
    ratings = await store.standings.ratings(tx.sql, server, members)
    members.sort(key=lambda member: -ratings[member])
    for each in tournament.entrants:
        if each.status in (Status.REMOVED, Status.DISQUALIFIED) and each.member.is_person:
            await queries.roles.give(tx.sql, tournament, Role.REMOVED, each.member)
    await queries.entrants.remove(tx.sql, tournament)
    for seed, member in enumerate(members, 1):
        await queries.entrants.save(tx.sql, tournament, Entrant(seed, member))
    if tournament.format == "swiss":
        tournament = replace(tournament, rounds=swiss.rounds_for(len(members), tournament.rounds))
    await save(tx, replace(tournament, phase=Phase.RUNNING, started_at=tx.now))


async def end(
    tx: Transaction, tournament: Tournament, phase: Phase, *, cut_short: bool = False
) -> None:
    """Finish or cancel a tournament, as `phase` says, announce it, and award any trophies.

    `cut_short` means that it lacked players or new pairings. If it is weekly, next week's is
    opened, unless nobody had joined or someone cancelled the series.
    """
    tournament = replace(tournament, phase=phase, ended_at=tx.now, cut_short=cut_short)
    await save(tx, tournament)
    await save_final_results(tx, tournament)
    await enqueue(tx, tournament.place, posts.Ended(tournament.id))
    if tournament.has_next_week:
        server = await store.servers.get(tx.sql, tournament.place.server_id)
        last = replace(tournament, time_zone=server.time_zone or tournament.time_zone)
        await open_for_entries(tx, timetable.next_week(last, tx.now))


async def save_final_results(tx: Transaction, tournament: Tournament) -> None:
    """Store each entrant's points and trophy, if the tournament is finished."""
    if tournament.phase is Phase.FINISHED:
        points = {row.seed: row.points for row in standings(tournament)}
        await queries.entrants.set_final_results(tx.sql, tournament, points, trophies(tournament))
