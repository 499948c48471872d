"""The standings, worked out from the results."""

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
    """Best first. What the tie-breaks leave equal shares its rank, and is listed by seed."""
    rows = _rows(tournament)
    merit_of = _merit(tournament, rows)
    merit = {row.seed: merit_of(row) for row in rows}
    rows.sort(key=lambda row: merit[row.seed], reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    return [
        row._replace(rank=ranks.setdefault(merit[row.seed], place))
        for place, row in enumerate(rows, 1)
    ]


def podium(tournament: Tournament) -> list[Row]:
    """Nobody stands on it who has not scored, or whom the organiser has removed."""
    rows = [row for row in standings(tournament) if row.rank <= PODIUM and row.points]
    if tournament.format == "knockout":
        out = knockout.knocked_out(tournament.pairings)
        rows = [row._replace(rank=max(2, row.rank)) if row.seed in out else row for row in rows]
    return [row for row in rows if tournament.entrant(row.seed).status is not Status.REMOVED]


def trophies(tournament: Tournament) -> dict[int, int]:
    """Ranks by seed. Byes and forfeits alone earn none."""
    return {
        row.seed: row.rank
        for row in podium(tournament)
        if any(each.how not in (BYE, FORFEIT) for each in row.results)
    }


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
        buchholz, beaten = (
            sum(theirs for _, theirs in met),
            sum(mine * theirs for mine, theirs in met),
        )
        return Row(seed, points[seed], buchholz, beaten, tuple(results[seed]))

    return list(map(row, seeds))


def _merit(tournament: Tournament, rows: list[Row]) -> Callable[[Row], tuple[float, ...]]:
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
