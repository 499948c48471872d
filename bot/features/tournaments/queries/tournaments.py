"""SQL for tournaments."""

from dataclasses import replace
from operator import itemgetter
from typing import Any

from bot.features.tournaments.queries import entrants, pairings
from bot.features.tournaments.rules.tournament import Pairing, Phase, Tournament
from bot.model import FORGOTTEN, MINUTE, Game, Member, Place, Shard, Terms
from bot.store import members, places
from bot.store.database import Row, Session, insert, integers, update
from bot.store.schedule import HAS_BOT, NOT_PAUSED, DueRows

DUE = DueRows("tournaments", "due_at", where=f"{NOT_PAUSED} AND {HAS_BOT}")

_SELECT = f"""
    SELECT {places.columns("t")}, {members.columns("organiser")} FROM tournaments AS t
    LEFT JOIN members AS organiser
        ON organiser.server_id = t.server_id AND organiser.user_id = organiser_id
    WHERE
"""
_FIXED = ("id", "number", "series_id", "created_at")
_CHANGEABLE = (
    *("name", "format", "rounds", "rounds_asked", "minutes", "time_zone", "usual_at", "week"),
    *("starts_at", "remind_at", "invite_at", "held_until", "started_at", "ended_at"),
)
_FLAGS = ("weekly", "threads", "needs_check_in", "cut_short", "skipped", "old_ranking")
_UNFINISHED = f"phase IN ('{Phase.OPEN}', '{Phase.RUNNING}')"
_MOST_IN_A_CHANNEL = 25


async def next_number(sql: Session, server_id: int) -> int:
    query = "SELECT MAX(number) AS last FROM tournaments WHERE server_id = :id"
    [row] = await sql(query, id=server_id)
    return int(row["last"] or 0) + 1


async def add(sql: Session, tournament: Tournament) -> None:
    await insert(
        sql,
        "tournaments",
        **{column: getattr(tournament, column) for column in _FIXED},
        **_changeable(tournament),
        **places.values(tournament.place),
        organiser_id=tournament.organiser.id,
    )


async def save(sql: Session, tournament: Tournament) -> None:
    """Update the tournament's own row, but not its entrants or pairings."""
    await update(sql, "tournaments", tournament.id, **_changeable(tournament))


async def get(sql: Session, tournament_id: int) -> Tournament | None:
    """Load a tournament with its entrants and pairings, which the other queries leave out."""
    if not (rows := await sql(f"{_SELECT} id = :id", id=tournament_id)):
        return None
    found = _tournament(rows[0])
    paired = await pairings.of_tournament(sql, tournament_id, rows[0]["pairings_stamp"])
    return replace(found, entrants=await entrants.of_tournament(sql, found), pairings=paired)


async def of_game(sql: Session, game: Game) -> tuple[Tournament, Pairing] | None:
    """Return a game's tournament, without entrants or pairings, and the game's own pairing."""
    query = "SELECT * FROM pairings WHERE game_id = :id"
    rows = await sql(query, id=game.id) if game.terms.assigned else []
    found = await _select(sql, "id = :id", id=rows[0]["tournament_id"]) if rows else []
    return (found[0], pairings.read(rows[0])) if found else None


async def trophies(sql: Session, server_id: int, member: Member) -> list[tuple[Tournament, int]]:
    """Return each tournament in which a member won a trophy, with their rank, best rank first."""
    query = "SELECT tournament_id, trophy FROM entrants WHERE user_id = :user AND trophy > 0"
    ranks = {row["tournament_id"]: row["trophy"] for row in await sql(query, user=member.id)}
    where = f"id IN ({integers(ranks)}) AND t.server_id = :server ORDER BY number DESC"
    found = await _select(sql, where, server=server_id) if ranks else []
    return sorted(((each, ranks[each.id]) for each in found), key=itemgetter(1))


async def latest(sql: Session, server_id: int, limit: int) -> list[Tournament]:
    """Return a server's newest tournaments, with the unfinished ones first."""
    order = f"ORDER BY CASE WHEN {_UNFINISHED} THEN 0 ELSE 1 END, number DESC LIMIT :limit"
    return await _select(sql, f"t.server_id = :server {order}", server=server_id, limit=limit)


async def numbered(sql: Session, server_id: int, number: int) -> list[Tournament]:
    return await _select(sql, "t.server_id = :server AND number = :n", server=server_id, n=number)


async def latest_in(sql: Session, place: Place) -> list[Tournament]:
    """Return the tournaments of this channel or its parent: unfinished, then the last to end."""
    order = f"CASE WHEN {_UNFINISHED} THEN 0 ELSE 1 END, ended_at DESC, number DESC"
    where = f"t.server_id = :server AND channel_id IN (:here, :parent) ORDER BY {order}"
    ids = {"server": place.server_id, "here": place.channel_id, "parent": place.parent_id}
    return await _select(sql, f"{where} LIMIT {_MOST_IN_A_CHANNEL}", **ids)


async def unfinished(sql: Session, server_id: int) -> list[Tournament]:
    where = f"t.server_id = :server AND {_UNFINISHED} ORDER BY number"
    return await _select(sql, where, server=server_id)


async def last_zone_of(sql: Session, server_id: int, organiser: Member) -> str | None:
    """Return the time zone of the latest tournament with one that this member organised here."""
    query = """
        SELECT time_zone FROM tournaments
        WHERE server_id = :server AND organiser_id = :user AND time_zone IS NOT NULL
        ORDER BY number DESC LIMIT 1
    """
    rows = await sql(query, server=server_id, user=organiser.id)
    return rows[0]["time_zone"] if rows else None


async def wake_arenas_of(sql: Session, game: Game, now: int) -> bool:
    """Schedule for now the running arenas that this game's players are in. Returns if any are."""
    theirs = "SELECT tournament_id FROM entrants WHERE user_id IN (:gold, :blue)"
    query = f"""
        UPDATE tournaments SET due_at = :now WHERE server_id = :server AND format = 'arena'
        AND phase = '{Phase.RUNNING}' AND id IN ({theirs}) RETURNING id
    """
    players = {"gold": game.gold.id, "blue": game.blue.id}
    return bool(await sql(query, server=game.place.server_id, now=now, **players))


async def give_time_back(sql: Session, scope: Place | Shard, seconds: int, now: int) -> None:
    """Lengthen each arena and each required check-in that an outage in `scope` interrupted.

    The outage lasted `seconds` and ended `now`. An arena is lengthened by moving its start, and a
    check-in by moving the tournament's, with a new ping.
    """
    for change, condition in (
        (
            "started_at = started_at + :seconds",
            f"phase = '{Phase.RUNNING}' AND started_at + minutes * {MINUTE} > :since",
        ),
        (
            "starts_at = starts_at + :seconds, remind_at = :now",
            f"phase = '{Phase.OPEN}' AND needs_check_in = 1 AND remind_at IS NULL"
            " AND starts_at > :since",
        ),
    ):
        where = f"{condition} AND {places.within(scope)}"
        query = f"UPDATE tournaments SET {change}, due_at = :now WHERE {where}"
        await sql(query, seconds=seconds, since=now - seconds, now=now)


async def erase_member(sql: Session, server_id: int, member: Member) -> None:
    """Erase a member from a server's tournaments, and stop the weekly ones that they organise."""
    who, nobody = {"server": server_id, "user": member.id}, FORGOTTEN.id
    theirs = "server_id = :server AND organiser_id = :user"
    await sql(f"UPDATE tournaments SET weekly = 0, organiser_id = {nobody} WHERE {theirs}", **who)
    here = "tournament_id IN (SELECT id FROM tournaments WHERE server_id = :server)"
    await sql(f"UPDATE entrants SET user_id = {nobody} WHERE user_id = :user AND {here}", **who)
    for table in ("tournament_roles", "tournament_drafts"):
        await sql(f"DELETE FROM {table} WHERE server_id = :server AND user_id = :user", **who)


def _changeable(tournament: Tournament) -> dict[str, Any]:
    values = {column: getattr(tournament, column) for column in (*_CHANGEABLE, *_FLAGS, "phase")}
    return values | {"terms": tournament.terms.dump()}


async def _select(sql: Session, where: str, **values: Any) -> list[Tournament]:
    return list(map(_tournament, await sql(f"{_SELECT} {where}", **values)))


def _tournament(row: Row) -> Tournament:
    values = {column: row[column] for column in (*_FIXED, *_CHANGEABLE, "message_id")}
    values |= {flag: bool(row[flag]) for flag in _FLAGS}
    return Tournament(
        **values,
        place=places.read(row),
        organiser=members.read(row, "organiser"),
        terms=Terms.load(row["terms"]),
        phase=Phase(row["phase"]),
    )
