"""SQL for tournaments, their entrants and their pairings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Any, NamedTuple

from bot.features.tournaments.rules.tournament import Entrant, Pairing, Phase, Status, Tournament
from bot.model import FORGOTTEN, MINUTE, Game, Member, Place, Shard, Terms, told_apart
from bot.store import members, places
from bot.store.database import Row, Session, insert, integers, new_id, update, upsert
from bot.store.erasure import Batch
from bot.store.schedule import HAS_BOT, NOT_PAUSED, DueRows

TABLES = [Batch("tournaments", "number", 5)]

DUE = DueRows("tournaments", "due_at", where=f"{NOT_PAUSED} AND {HAS_BOT}")

# An arena can have thousands of pairings, so recent lists are cached by tournament and stamp.
# Every change draws a new random stamp, so a list that is stale or was rolled back is never found.
_pairings_cache: dict[tuple[int, int], tuple[Pairing, ...]] = {}
_CACHE_SIZE = 64

_SELECT = f"""
    SELECT {places.columns("t")}, {members.columns("organiser")} FROM tournaments AS t
    LEFT JOIN members AS organiser
        ON organiser.server_id = t.server_id AND organiser.user_id = organiser_id
    WHERE
"""
_FIXED = ("id", "number", "name", "format", "rounds_asked", "minutes", "created_at", "starts_at")
_CHANGEABLE = ("rounds", "reminded_at", "started_at", "ended_at")
_UNFINISHED = f"phase IN ('{Phase.OPEN}', '{Phase.RUNNING}')"


async def next_number(sql: Session, server_id: int) -> int:
    query = "SELECT MAX(number) AS last FROM tournaments WHERE server_id = :id"
    [row] = await sql(query, id=server_id)
    return int(row["last"] or 0) + 1


async def add(sql: Session, tournament: Tournament) -> None:
    await insert(
        sql,
        "tournaments",
        **{column: getattr(tournament, column) for column in (*_FIXED, *_CHANGEABLE, "phase")},
        **{flag: getattr(tournament, flag) for flag in ("weekly", "threads", "cut_short")},
        **places.values(tournament.place),
        organiser_id=tournament.organiser.id,
        terms=tournament.terms.dump(),
    )


async def save(sql: Session, tournament: Tournament) -> None:
    """Update the tournament's own row, but not its entrants or pairings."""
    changed = {column: getattr(tournament, column) for column in (*_CHANGEABLE, "phase")}
    await update(sql, "tournaments", tournament.id, **changed, cut_short=tournament.cut_short)


async def save_entrant(sql: Session, tournament: Tournament, entrant: Entrant) -> None:
    key = {"tournament_id": tournament.id, "seed": entrant.seed}
    await upsert(sql, "entrants", key, user_id=entrant.member.id, status=entrant.status)


async def remove_entrants(sql: Session, tournament: Tournament, seed: int | None = None) -> None:
    """Delete the entrant with this seed, or all entrants if it is None.

    Call it only before the start, since pairings refer to entrants by seed.
    """
    query = "DELETE FROM entrants WHERE tournament_id = :id AND seed = COALESCE(:seed, seed)"
    await sql(query, id=tournament.id, seed=seed)


async def save_pairings(sql: Session, tournament_id: int, changed: Sequence[Pairing]) -> None:
    """Insert or update these pairings of a tournament, by their `number`, and update the cache."""
    for pairing in changed:
        values = pairing._asdict()
        key = {"tournament_id": tournament_id, "number": values.pop("number")}
        await upsert(sql, "pairings", key, **values)
    [row] = await sql("SELECT pairings_stamp FROM tournaments WHERE id = :id", id=tournament_id)
    await update(sql, "tournaments", tournament_id, pairings_stamp=(stamp := new_id()))
    if (known := _pairings_cache.get((tournament_id, row["pairings_stamp"]))) is not None:
        by_number = {each.number: each for each in (*known, *changed)}
        _cache_pairings(tournament_id, stamp, tuple(by_number.values()))


async def set_trophies(sql: Session, tournament: Tournament, ranks: dict[int, int]) -> None:
    """Replace the tournament's trophies with these, given as a rank for each seed."""
    await sql("UPDATE entrants SET trophy = NULL WHERE tournament_id = :id", id=tournament.id)
    for seed, rank in ranks.items():
        query = "UPDATE entrants SET trophy = :rank WHERE tournament_id = :id AND seed = :seed"
        await sql(query, id=tournament.id, seed=seed, rank=rank)


async def trophies(sql: Session, server_id: int, member: Member) -> list[tuple[Tournament, int]]:
    """Return each tournament in which a member won a trophy, with their rank, best rank first."""
    query = "SELECT tournament_id, trophy FROM entrants WHERE user_id = :user AND trophy > 0"
    ranks = {row["tournament_id"]: row["trophy"] for row in await sql(query, user=member.id)}
    where = f"id IN ({integers(ranks)}) AND t.server_id = :server ORDER BY number DESC"
    found = await _select(sql, where, server=server_id) if ranks else []
    return sorted(((each, ranks[each.id]) for each in found), key=itemgetter(1))


async def entered(sql: Session, member: Member) -> set[int]:
    """Return the ids of the tournaments that a member has entered."""
    rows = await sql("SELECT tournament_id FROM entrants WHERE user_id = :user", user=member.id)
    return {row["tournament_id"] for row in rows}


async def get(sql: Session, tournament_id: int) -> Tournament | None:
    """Load a tournament with its entrants and pairings, which the other queries leave out."""
    if not (rows := await sql(f"{_SELECT} id = :id", id=tournament_id)):
        return None
    found, stamp = _tournament(rows[0]), rows[0]["pairings_stamp"]
    if (pairings := _pairings_cache.get((tournament_id, stamp))) is None:
        query = "SELECT * FROM pairings WHERE tournament_id = :id ORDER BY number"
        pairings = tuple(map(_pairing, await sql(query, id=tournament_id)))
        _cache_pairings(tournament_id, stamp, pairings)
    return replace(found, entrants=await _entrants(sql, found), pairings=pairings)


def _cache_pairings(tournament_id: int, stamp: int, pairings: tuple[Pairing, ...]) -> None:
    _pairings_cache[tournament_id, stamp] = pairings
    if len(_pairings_cache) > _CACHE_SIZE:
        del _pairings_cache[next(iter(_pairings_cache))]


async def of_game(sql: Session, game: Game) -> tuple[Tournament, Pairing] | None:
    """Return a game's tournament, without entrants or pairings, and the game's own pairing."""
    query = "SELECT * FROM pairings WHERE game_id = :id"
    rows = await sql(query, id=game.id) if game.terms.assigned else []
    found = await _select(sql, "id = :id", id=rows[0]["tournament_id"]) if rows else []
    return (found[0], _pairing(rows[0])) if found else None


async def extend_arenas(sql: Session, scope: Place | Shard, seconds: int, now: int) -> None:
    """Put off the end of each arena in `scope` that was under way when an outage began.

    The outage lasted `seconds` and ended `now`. Each such arena's start time is moved that much
    later, and its next step is scheduled at once.
    """
    query = f"""
        UPDATE tournaments SET started_at = started_at + :seconds, due_at = :now
        WHERE phase = '{Phase.RUNNING}' AND started_at + minutes * {MINUTE} > :since
        AND {places.within(scope)}
    """
    await sql(query, seconds=seconds, since=now - seconds, now=now)


async def erase_member(sql: Session, server_id: int, member: Member) -> None:
    """Erase a member's id from a server's tournaments, and stop the weekly ones they organise."""
    who, nobody = {"server": server_id, "user": member.id}, FORGOTTEN.id
    theirs = "server_id = :server AND organiser_id = :user"
    await sql(f"UPDATE tournaments SET weekly = 0, organiser_id = {nobody} WHERE {theirs}", **who)
    here = "tournament_id IN (SELECT id FROM tournaments WHERE server_id = :server)"
    await sql(f"UPDATE entrants SET user_id = {nobody} WHERE user_id = :user AND {here}", **who)


async def pause(sql: Session, tournament: Tournament, seed: int) -> bool:
    """Pause an active entrant. Returns False if they were already paused or out."""
    query = f"""
        UPDATE entrants SET status = '{Status.PAUSED}'
        WHERE tournament_id = :id AND seed = :seed AND status = '{Status.ACTIVE}' RETURNING seed
    """
    return bool(await sql(query, id=tournament.id, seed=seed))


async def latest(sql: Session, server_id: int, limit: int) -> list[Tournament]:
    """Return a server's newest tournaments, with the unfinished ones first."""
    order = f"ORDER BY CASE WHEN {_UNFINISHED} THEN 0 ELSE 1 END, number DESC LIMIT :limit"
    return await _select(sql, f"t.server_id = :server {order}", server=server_id, limit=limit)


async def numbered(sql: Session, server_id: int, number: int) -> list[Tournament]:
    return await _select(sql, "t.server_id = :server AND number = :n", server=server_id, n=number)


async def latest_in(sql: Session, place: Place) -> list[Tournament]:
    """Return the two newest tournaments held in this channel or in its parent channel."""
    where = "t.server_id = :server AND channel_id IN (:here, :parent) ORDER BY number DESC LIMIT 2"
    ids = {"server": place.server_id, "here": place.channel_id, "parent": place.parent_id}
    return await _select(sql, where, **ids)


async def unfinished(sql: Session, server_id: int) -> list[Tournament]:
    where = f"t.server_id = :server AND {_UNFINISHED} ORDER BY number"
    return await _select(sql, where, server=server_id)


class GameLink(NamedTuple):
    number: int
    place: Place
    board_id: int | None


async def game_links(sql: Session, pairings: Iterable[Pairing]) -> dict[int | None, GameLink]:
    """Return the number and location of each of these pairings' games, by game id."""
    ids = integers(each.game_id for each in pairings if each.game_id)
    query = f"SELECT id, number, server_id, channel_id, board_id FROM games WHERE id IN ({ids})"
    links: dict[int | None, GameLink] = {}
    for row in await sql(query):
        place = Place(row["server_id"], row["channel_id"])
        links[row["id"]] = GameLink(row["number"], place, row["board_id"])
    return links


async def _entrants(sql: Session, tournament: Tournament) -> tuple[Entrant, ...]:
    query = f"""
        SELECT seed, status, e.user_id AS member_id, {members.columns("member")} FROM entrants AS e
        LEFT JOIN members AS member ON member.server_id = :server AND member.user_id = e.user_id
        WHERE tournament_id = :id ORDER BY seed
    """
    rows = await sql(query, id=tournament.id, server=tournament.place.server_id)
    named = told_apart([members.read(row, "member") for row in rows])
    return tuple(
        Entrant(row["seed"], member, Status(row["status"]))
        for row, member in zip(rows, named, strict=True)
    )


async def _select(sql: Session, where: str, **values: Any) -> list[Tournament]:
    return list(map(_tournament, await sql(f"{_SELECT} {where}", **values)))


def _pairing(row: Row) -> Pairing:
    return Pairing(*(row[name] for name in Pairing._fields))


def _tournament(row: Row) -> Tournament:
    return Tournament(
        **{column: row[column] for column in (*_FIXED, *_CHANGEABLE, "message_id")},
        place=places.read(row),
        organiser=members.read(row, "organiser"),
        terms=Terms.load(row["terms"]),
        phase=Phase(row["phase"]),
        weekly=bool(row["weekly"]),
        threads=bool(row["threads"]),
        cut_short=bool(row["cut_short"]),
    )
