"""A tournament's picture: the bracket, the cross-table, or the results round by round."""

from collections.abc import Callable
from functools import partial

from bot.features.tournaments.rules import knockout
from bot.features.tournaments.rules.scoring import results_by_number, standings
from bot.features.tournaments.rules.tournament import Result, Tournament
from bot.play import Services
from bot.ui.messages import Attachment, Catalogue
from renderer import TableRow, can_write, draw_bracket, draw_table, without_accents

_MOST_ROWS, _MOST_COLUMNS, _WIDEST_BRACKET = 20, 12, 16
_MARKS = {
    Result.WON: "1",
    Result.DRAWN: "=",
    Result.LOST: "0",
    Result.BYE: "*",
    Result.WON_BY_FORFEIT: "+",
    Result.FORFEITED: "-",
    Result.CALLED_OFF: "x",
}


async def draw(services: Services, say: Catalogue, tournament: Tournament) -> Attachment:
    png = await services.workers.draw(_drawing_job(tournament))
    return Attachment("standings.png", png, say("alt-tournament", format=tournament.format))


def legend(say: Catalogue, tournament: Tournament) -> str | None:
    """Explain any marks in a tournament's table other than 1 and 0, and say if it lacks rows."""
    decided = [each for each in tournament.pairings if each.winner]
    used = {each.result_of(seed) for each in decided for seed in each.seeds}
    unusual = [each for each in Result if each in used - {Result.WON, Result.LOST}]
    keys = [f"`{_MARKS[each]}` {say(f'legend-{each}')}" for each in unusual]
    if len(tournament.entrants) > _MOST_ROWS:
        keys.append(say("legend-first-rows", count=_MOST_ROWS))
    return say("legend", keys=", ".join(keys)) if keys and tournament.format != "knockout" else None


def _drawing_job(tournament: Tournament) -> Callable[[], bytes]:
    if tournament.format == "knockout":
        lines = knockout.bracket(len(tournament.entrants), tournament.pairings)
        # A large bracket is too small to read until its last rounds.
        if shown := [line for line in lines if len(line) <= _WIDEST_BRACKET]:
            while len(shown[-1]) > 1:
                shown.append([None] * (len(shown[-1]) // 2))
            names = [[_name(tournament, seed) if seed else "" for seed in line] for line in shown]
            return partial(draw_bracket, names)
    rows = standings(tournament)[:_MOST_ROWS]
    if tournament.format == "round-robin":
        # One column for each opponent.
        results = [{each.opponent_of(row.seed) or 0: each for each in row.results} for row in rows]
        columns = {row.seed: str(row.rank) for row in rows}
    else:
        # One column for each of the latest rounds of a Swiss, or games of any other format.
        results = [results_by_number(tournament, row) for row in rows]
        last = max((number for each in results for number in each), default=1)
        columns = {n: str(n) for n in range(max(1, last - _MOST_COLUMNS + 1), last + 1)}
    table = []
    for row, own in zip(rows, results, strict=True):
        cells = [_MARKS[own[key].result_of(row.seed)] if key in own else None for key in columns]
        table.append(TableRow(row.rank, _name(tournament, row.seed), cells, row.points))
    return partial(draw_table, list(columns.values()), table)


def _name(tournament: Tournament, seed: int) -> str:
    name = tournament.entrant(seed).member.username
    return without_accents(name) if can_write(name) else f"#{seed}"
