"""A tournament's picture: the bracket, the cross-table, or the results round by round."""

from collections.abc import Callable
from functools import partial

from bot.features.tournaments.rules import knockout
from bot.features.tournaments.rules.scoring import Row, standings
from bot.features.tournaments.rules.tournament import Pairing, Tournament
from bot.ui.messages import Attachment, Catalogue
from renderer import TableRow, can_write, draw_bracket, draw_table, without_accents

_MOST_ROWS, _MOST_COLUMNS, _WIDEST_BRACKET = 20, 12, 16


def drawing_of(tournament: Tournament) -> Callable[[], bytes]:
    """For a worker to call."""
    if tournament.format == "knockout":
        lines = knockout.bracket(len(tournament.entrants), tournament.pairings)
        # A large bracket is too small to read until its last rounds.
        if shown := [line for line in lines if len(line) <= _WIDEST_BRACKET]:
            while len(shown[-1]) > 1:
                shown.append([None] * (len(shown[-1]) // 2))
            names = [[_name(tournament, seed) if seed else "" for seed in line] for line in shown]
            return partial(draw_bracket, names)
    rows = standings(tournament)[:_MOST_ROWS]
    headings, cells = (_by_opponent if tournament.format == "round-robin" else _in_order)(
        tournament, rows
    )
    table = [
        TableRow(
            row.rank,
            _name(tournament, row.seed),
            [each and each.points_of(row.seed) for each in mine],
            row.points,
        )
        for row, mine in zip(rows, cells, strict=True)
    ]
    return partial(draw_table, headings, table)


def attachment(say: Catalogue, tournament: Tournament, png: bytes) -> Attachment:
    return Attachment("standings.png", png, say("alt-tournament", format=tournament.format))


_Columns = tuple[list[str], list[list[Pairing | None]]]


def _by_opponent(_tournament: Tournament, rows: list[Row]) -> _Columns:
    def against(row: Row, other: Row) -> Pairing | None:
        return next(
            (each for each in row.results if each.opponent_of(row.seed) == other.seed), None
        )

    return [str(row.rank) for row in rows], [
        [against(row, other) for other in rows] for row in rows
    ]


def _in_order(tournament: Tournament, rows: list[Row]) -> _Columns:
    """The last so many rounds or, where players have their own, games."""
    numbered = [
        {each.round: each for each in row.results}
        if tournament.format == "swiss"
        else dict(enumerate(row.results, 1))
        for row in rows
    ]
    last = max((number for results in numbered for number in results), default=1)
    shown = range(max(1, last - _MOST_COLUMNS + 1), last + 1)
    return list(map(str, shown)), [
        [results.get(number) for number in shown] for results in numbered
    ]


def _name(tournament: Tournament, seed: int) -> str:
    name = tournament.entrant(seed).member.username
    return without_accents(name) if can_write(name) else f"#{seed}"
