"""Computing a tournament's standings and podium from its results."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from bot.features.tournaments.rules import knockout, tie_breaks
from bot.features.tournaments.rules.tournament import BYE, FORFEIT, Pairing, Status, Tournament
from bot.model.rating import PODIUM


class Row(NamedTuple):
    seed: int
    points: float
    buchholz: float
    sonneborn_berger: float
    results: tuple[Pairing, ...]
    rank: int = 0

    @property
    def has_played(self) -> bool:
        return any(each.how not in (BYE, FORFEIT) for each in self.results)


def standings(tournament: Tournament) -> list[Row]:
    """Rank the players, best first. Those equal on every tie-break share a rank, in seed order.

    Disqualified players are left out, and so are those who missed most of a round-robin.
    """
    rows = _rows(tournament)
    key_of = _ranking_key(tournament, rows)
    keys = {row.seed: key_of(row) for row in rows}
    rows.sort(key=lambda row: keys[row.seed], reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    return [
        row._replace(rank=ranks.setdefault(keys[row.seed], place))
        for place, row in enumerate(rows, 1)
    ]


def unranked(tournament: Tournament) -> set[int]:
    """Return the seeds of the entrants who are left out of the standings."""
    return _missed_most(tournament).union(tournament.seeds_with(Status.DISQUALIFIED))


def podium(tournament: Tournament) -> list[Row]:
    """Return the standings of ranks 1 to 3, less those who were removed or played no game.

    In a knockout that nobody won, a beaten player ranks second at best.
    """
    rows = [row for row in standings(tournament) if row.has_played]
    if tournament.format == "knockout":
        out = knockout.knocked_out(tournament.pairings)
        if len(out) == len(tournament.entrants) and not tournament.seeds_with(Status.DISQUALIFIED):
            rows = [row._replace(rank=max(2, row.rank)) for row in rows]
    removed = tournament.seeds_with(Status.REMOVED)
    return [row for row in rows if row.rank <= PODIUM and row.seed not in removed]


def trophies(tournament: Tournament) -> dict[int, int]:
    """Map each trophy winner's seed to their rank."""
    return {row.seed: row.rank for row in podium(tournament)}


def results_by_number(tournament: Tournament, row: Row) -> dict[int, Pairing]:
    """Return a player's results by round in a Swiss, and otherwise numbered in order from 1."""
    if tournament.format == "swiss":
        return {each.round: each for each in row.results}
    return dict(enumerate(row.results, 1))


def _missed_most(tournament: Tournament) -> set[int]:
    """Return the seeds who have forfeited more than half of their games in a round-robin."""
    if tournament.format != "round-robin" or tournament.old_ranking:
        return set()
    missed = Counter(
        seed for each in tournament.pairings for seed in each.seeds if each.was_forfeited_by(seed)
    )
    return {seed for seed, count in missed.items() if 2 * count > len(tournament.entrants) - 1}


def _rows(tournament: Tournament) -> list[Row]:
    left_out = _missed_most(tournament)
    seeds = sorted(each.seed for each in tournament.entrants if each.seed not in left_out)
    results: dict[int, list[Pairing]] = {seed: [] for seed in seeds}
    for pairing in tournament.pairings:
        for seed in pairing.seeds if pairing.winner and left_out.isdisjoint(pairing.seeds) else ():
            results[seed].append(pairing)
    points = {seed: sum(each.points_of(seed) for each in results[seed]) for seed in seeds}
    disqualified = tournament.seeds_with(Status.DISQUALIFIED)
    if tournament.format == "swiss" and not tournament.old_ranking:
        meetings = tie_breaks.by_fide(results, points, tournament.pairings, disqualified)
    else:
        meetings = tie_breaks.by_points(results, points)

    def row(seed: int) -> Row:
        buchholz = sum(theirs for _, theirs in meetings[seed])
        sonneborn_berger = sum(mine * theirs for mine, theirs in meetings[seed])
        return Row(seed, points[seed], buchholz, sonneborn_berger, tuple(results[seed]))

    return [row(seed) for seed in seeds if seed not in disqualified]


def _ranking_key(tournament: Tournament, rows: list[Row]) -> Callable[[Row], tuple[float, ...]]:
    match tournament.format:
        case "arena":
            return lambda row: (
                row.points,
                row.has_played or tournament.old_ranking,
                -len(row.results),
            )
        case "swiss":
            return lambda row: (row.points, row.buchholz, row.sonneborn_berger)
        case "round-robin":
            return lambda row: (row.points, row.sonneborn_berger, _head_to_head(row, rows))
        case "knockout":
            lines = knockout.bracket(len(tournament.entrants), tournament.pairings)
            out = knockout.knocked_out(tournament.pairings)
            return lambda row: (sum(row.seed in line for line in lines), row.seed not in out)


def _head_to_head(row: Row, rows: list[Row]) -> float:
    mine = row.points, row.sonneborn_berger
    level = {each.seed for each in rows if (each.points, each.sonneborn_berger) == mine}
    return sum(
        each.points_of(row.seed) for each in row.results if each.opponent_of(row.seed) in level
    )
