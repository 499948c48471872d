"""SQL for the pairings of tournaments."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.features.tournaments.rules.tournament import Pairing
from bot.model import Place
from bot.store.database import Row, Session, integers, new_id, update, upsert

# An arena can have thousands of pairings, so recent lists are cached by tournament and stamp.
# Every change draws a new random stamp, so a list that is stale or was rolled back is never found.
_cache: dict[tuple[int, int], tuple[Pairing, ...]] = {}
_CACHE_SIZE = 64


class GameLink(NamedTuple):
    number: int
    place: Place
    board_id: int | None


async def of_tournament(sql: Session, tournament_id: int, stamp: int) -> tuple[Pairing, ...]:
    """Return a tournament's pairings in order. `stamp` is the `pairings_stamp` in its row."""
    if (found := _cache.get((tournament_id, stamp))) is None:
        query = "SELECT * FROM pairings WHERE tournament_id = :id ORDER BY number"
        found = tuple(map(read, await sql(query, id=tournament_id)))
        _remember(tournament_id, stamp, found)
    return found


async def save(sql: Session, tournament_id: int, changed: Sequence[Pairing]) -> None:
    """Insert or update these pairings of a tournament, by their `number`, and update the cache."""
    for pairing in changed:
        values = pairing._asdict()
        key = {"tournament_id": tournament_id, "number": values.pop("number")}
        await upsert(sql, "pairings", key, **values)
    [row] = await sql("SELECT pairings_stamp FROM tournaments WHERE id = :id", id=tournament_id)
    await update(sql, "tournaments", tournament_id, pairings_stamp=(stamp := new_id()))
    if (known := _cache.get((tournament_id, row["pairings_stamp"]))) is not None:
        by_number = {each.number: each for each in (*known, *changed)}
        _remember(tournament_id, stamp, tuple(by_number.values()))


async def game_links(sql: Session, pairings: Iterable[Pairing]) -> dict[int | None, GameLink]:
    """Return the number and location of each of these pairings' games, by game id."""
    ids = integers(each.game_id for each in pairings if each.game_id)
    query = f"SELECT id, number, server_id, channel_id, board_id FROM games WHERE id IN ({ids})"
    links: dict[int | None, GameLink] = {}
    for row in await sql(query):
        place = Place(row["server_id"], row["channel_id"])
        links[row["id"]] = GameLink(row["number"], place, row["board_id"])
    return links


def read(row: Row) -> Pairing:
    return Pairing(*(row[name] for name in Pairing._fields))


def _remember(tournament_id: int, stamp: int, pairings: tuple[Pairing, ...]) -> None:
    _cache[tournament_id, stamp] = pairings
    if len(_cache) > _CACHE_SIZE:
        del _cache[next(iter(_cache))]
