"""Computing a tournament's standings, tie-breaks and podium from its results."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from bot.features.tournaments.rules import knockout
from bot.features.tournaments.rules.tournament import BYE, FORFEIT, Pairing, Status, Tournament
from bot.model.rating import PODIUM


class Row(NamedTuple):
    seed: int
    points: float
    buchholz: float
    sonneborn_berger: float
    results: tuple[Pairing, ...]
    rank: int = 0


def standings(tournament: Tournament) -> list[Row]:
    """Rank the players, best first. Those equal on every tie-break share a rank, in seed order."""
    rows = _rows(tournament)
    key_of = _ranking_key(tournament, rows)
    keys = {row.seed: key_of(row) for row in rows}
    rows.sort(key=lambda row: keys[row.seed], reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    return [
        row._replace(rank=ranks.setdefault(keys[row.seed], place))
        for place, row in enumerate(rows, 1)
    ]


def podium(tournament: Tournament) -> list[Row]:
    """Return the standings of ranks 1 to 3, without players who scored nothing or were removed.

    In a knockout, a beaten player ranks second at best.
    """
    rows = [row for row in standings(tournament) if row.rank <= PODIUM and row.points]
    if tournament.format == "knockout":
        out = knockout.knocked_out(tournament.pairings)
        rows = [row._replace(rank=max(2, row.rank)) if row.seed in out else row for row in rows]
    return [row for row in rows if tournament.entrant(row.seed).status is not Status.REMOVED]


def trophies(tournament: Tournament) -> dict[int, int]:
    """Map each trophy winner's seed to their rank. Byes and forfeits alone earn no trophy."""
    return {
        row.seed: row.rank
        for row in podium(tournament)
        if any(each.how not in (BYE, FORFEIT) for each in row.results)
    }


def results_by_number(tournament: Tournament, row: Row) -> dict[int, Pairing]:
    """Return a player's results by round in a Swiss, and otherwise numbered in order from 1."""
    if tournament.format == "swiss":
        return {each.round: each for each in row.results}
    return dict(enumerate(row.results, 1))


def _rows(tournament: Tournament) -> list[Row]:
    results: defaultdict[int, list[Pairing]] = defaultdict(list)
    for pairing in tournament.pairings:
        for seed in pairing.seeds if pairing.winner else ():
            results[seed].append(pairing)
    seeds = sorted(each.seed for each in tournament.entrants)
    points = {seed: sum(each.points_of(seed) for each in results[seed]) for seed in seeds}

    def row(seed: int) -> Row:
        # A bye counts as an opponent with the player's own score.
        met = [
            (each.points_of(seed), points[each.opponent_of(seed) or seed]) for each in results[seed]
        ]
        buchholz = sum(theirs for _, theirs in met)
        sonneborn_berger = sum(mine * theirs for mine, theirs in met)
        return Row(seed, points[seed], buchholz, sonneborn_berger, tuple(results[seed]))

    return list(map(row, seeds))


def _ranking_key(tournament: Tournament, rows: list[Row]) -> Callable[[Row], tuple[float, ...]]:
    match tournament.format:
        case "arena":
            return lambda row: (row.points, -len(row.results))
        case "swiss":
            return lambda row: (row.points, row.buchholz, row.sonneborn_berger)
        case "round-robin":
            return lambda row: (row.points, row.sonneborn_berger, _head_to_head(row, rows))
        case "knockout":
            lines = knockout.bracket(len(rows), tournament.pairings)
            out = knockout.knocked_out(tournament.pairings)
            return lambda row: (sum(row.seed in line for line in lines), row.seed not in out)


def _head_to_head(row: Row, rows: list[Row]) -> float:
    mine = row.points, row.sonneborn_berger
    level = {each.seed for each in rows if (each.points, each.sonneborn_berger) == mine}
    return sum(
        each.points_of(row.seed) for each in row.results if each.opponent_of(row.seed) in level
    )
