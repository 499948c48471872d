"""A tournament's standings in words, and the screens for them, their tie-breaks and its series."""

from collections import Counter
from collections.abc import Sequence

from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.rules import knockout
from bot.features.tournaments.rules.scoring import Row, podium, standings, unranked
from bot.features.tournaments.rules.tournament import Result, Status, Tournament
from bot.features.tournaments.ui import picture, wording
from bot.ui.context import Context
from bot.ui.messages import Catalogue, Message, Page, control, lines
from bot.ui.messages.markup import MEDALS

_ROWS_A_PAGE = 10
_MOST_ON_A_PODIUM = 8
_MOST_UNRANKED = 3


@control("tournament_standings")
async def show_standings(ctx: Context, tournament_id: int, number: int) -> None:
    say, tournament = ctx.say, await finding.by_id(ctx.request.read, ctx.request, tournament_id)
    (page, rows), drawn = _page_of_standings(ctx, tournament, number), None
    if tournament.pairings and rows:
        async with ctx.slow_work(same_screen=ctx.pressed_in_private):
            drawn = await picture.draw(ctx.request.services, say, tournament)
    text = lines(
        wording.heading(say, tournament, ctx.request.now),
        *standing_lines(say, tournament, rows),
        *unranked_lines(say, tournament),
        picture.legend(say, tournament) if drawn else None,
    )
    why = show_tie_breaks.button(say("button-tie-breaks"), tournament_id, page.number)
    turns = page.buttons(say, show_standings, tournament_id)
    await ctx.next_screen(Message(text, drawn, [*turns, why]))


@control("tournament_tie_breaks")
async def show_tie_breaks(ctx: Context, tournament_id: int, number: int) -> None:
    """Explain how players with equal points are ranked, with the figures of a page of standings."""
    say, tournament = ctx.say, await finding.by_id(ctx.request.read, ctx.request, tournament_id)
    page, rows = _page_of_standings(ctx, tournament, number)
    figures = [
        say(
            "tie-break-figures",
            format=tournament.format,
            rank=str(row.rank),
            player=tournament.entrant(row.seed).member,
            points=_points(say, row.points),
            buchholz=f"{row.buchholz:g}",
            sonneborn_berger=f"{row.sonneborn_berger:g}",
        )
        for row in rows
        if tournament.format in ("swiss", "round-robin")
    ]
    rules = say(f"tie-breaks-{tournament.format}", old=tournament.old_ranking)
    back = show_standings.button(say("button-back"), tournament_id, page.number)
    await ctx.next_screen(Message(lines(rules, *figures), controls=[back]))


@control("tournament_series")
async def show_series(ctx: Context, tournament_id: int, number: int) -> None:
    say, tournament = ctx.say, await finding.by_id(ctx.request.read, ctx.request, tournament_id)
    table = await queries.entrants.series_table(ctx.request.read, tournament)
    page = Page.nearest(number, items=len(table), size=_ROWS_A_PAGE)
    ranks: dict[tuple[float, int], int] = {}
    listed = [
        say(
            "series-line",
            rank=str(ranks.setdefault((points, wins), place)),
            player=member,
            points=_points(say, points),
            weeks=weeks,
            wins=wins,
        )
        for place, (member, points, weeks, wins) in enumerate(table, 1)
    ]
    title = say("series-title", tournament=tournament)
    text = lines(title, *(page.of(listed) or [say("series-empty")]))
    await ctx.next_screen(Message(text, controls=page.buttons(say, show_series, tournament_id)))


def standing_lines(say: Catalogue, tournament: Tournament, rows: Sequence[Row]) -> list[str]:
    out = knockout.knocked_out(tournament.pairings) if tournament.format == "knockout" else set()

    def line(row: Row) -> str:
        _, member, status, _ = tournament.entrant(row.seed)
        if tournament.format == "knockout":
            reached = max((each.round for each in row.results), default=1)
            record = say(
                "knockout-record", out=row.seed in out, round=reached, over=tournament.is_over
            )
        else:
            record = _record(say, row)
        shown = Status.ACTIVE if tournament.is_over and not status.is_out else status
        facts = {"rank": str(row.rank), "player": member, "status": shown, "record": record}
        return say("tournament-standing", **facts)

    return list(map(line, rows))


def unranked_lines(say: Catalogue, tournament: Tournament) -> list[str]:
    """Name the entrants who are left out of the standings, and say why."""
    left_out = unranked(tournament)
    told = [
        say("unranked", player=member, disqualified=status is Status.DISQUALIFIED)
        for seed, member, status, _ in tournament.entrants
        if seed in left_out
    ]
    return [say.first_lines(told, _MOST_UNRANKED)]


def podium_lines(say: Catalogue, tournament: Tournament) -> list[str]:
    return [
        say(
            "podium-line",
            medal=MEDALS[row.rank],
            player=tournament.entrant(row.seed).member,
            points="" if tournament.format == "knockout" else _points(say, row.points),
        ).rstrip(" ·")
        for row in podium(tournament)[:_MOST_ON_A_PODIUM]
    ]


def _page_of_standings(ctx: Context, tournament: Tournament, number: int) -> tuple[Page, list[Row]]:
    """Return a page and its rows, followed by the member's own row if that is on another page."""
    rows, me = standings(tournament), tournament.entry_of(ctx.request.member)
    page = Page.nearest(number, items=len(rows), size=_ROWS_A_PAGE)
    shown = page.of(rows)
    return page, shown + [row for row in rows if me and row.seed == me.seed and row not in shown]


def _record(say: Catalogue, row: Row) -> str:
    """Give a player's points and what they came from, as in "2 points (1 won, 1 bye)"."""
    tally = Counter(each.result_of(row.seed) for each in row.results)
    parts = [say(f"tally-{result}", count=tally[result]) for result in Result if tally[result]]
    points = f"**{_points(say, row.points)}**"
    return f"{points} ({', '.join(parts)})" if parts else points


def _points(say: Catalogue, points: float) -> str:
    whole, half = divmod(round(2 * points), 2)
    figure = f"{whole or ''}½" if half else str(whole)
    return say("points", figure=figure, halves=round(2 * points))
