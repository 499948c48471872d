"""The lines of text that describe a tournament's terms, status, standings and pairings."""

from collections.abc import Sequence

from bot.features.tournaments import queries
from bot.features.tournaments.rules import knockout
from bot.features.tournaments.rules.scoring import Row, podium, results_by_number
from bot.features.tournaments.rules.tournament import FORFEIT, Pairing, Phase, Status, Tournament
from bot.model import Challenge, Member, Terms
from bot.play import Services
from bot.ui.messages import Catalogue, lines
from bot.ui.messages.markup import MEDALS, countdown, link
from bot.ui.screens.challenges.message import unusual_terms

_MARKS = {1: "1", 0.5: "½", 0: "0"}
_MOST_RESULTS = 12
_MOST_ON_A_PODIUM = 8


def terms_line(say: Catalogue, tournament: Tournament) -> str:
    """Describe a tournament's format, its clock and any unusual terms in one line."""
    terms, clock = tournament.terms, tournament.terms.clock_name
    variants = Terms(
        gold_blocks=terms.gold_blocks,
        blue_blocks=terms.blue_blocks,
        no_touch=terms.no_touch,
        casual=terms.casual,
    )
    others = unusual_terms(say, Challenge(0, tournament.place, Member(0, ""), None, variants, 0))
    parts = [
        say("format-league" if tournament.is_league else f"choice-{tournament.format}"),
        tournament.rounds and say("tournament-rounds", count=tournament.rounds),
        tournament.minutes and say("tournament-minutes", count=tournament.minutes),
        say("term-clock", clock=say(f"choice-{clock}"), whole=bool(terms.increment)),
        terms.start and say("tournament-start", start=terms.start),
        terms.setup != "mirror"
        and not terms.starts_from_position
        and say(f"term-setup-{terms.setup}"),
        *others,
        tournament.weekly and say("tournament-weekly"),
    ]
    return " · ".join(part for part in parts if isinstance(part, str) and part)


def list_line(say: Catalogue, tournament: Tournament) -> str:
    phase = say("tournament-phase", phase=tournament.phase)
    line = say("tournament-line", tournament=tournament, phase=phase)
    begins_at = tournament.phase is Phase.OPEN and tournament.begins_at
    return f"{line} · {countdown(begins_at)}" if begins_at else line


def heading(say: Catalogue, tournament: Tournament, now: int) -> str:
    return lines(say("tournament-title", tournament=tournament), status_line(say, tournament, now))


def status_line(say: Catalogue, tournament: Tournament, now: int) -> str:
    if tournament.phase is Phase.OPEN:
        key = "tournament-starts" if tournament.starts_at else "tournament-open"
        return say(key, starts_at=tournament.begins_at, organiser=tournament.organiser)
    if tournament.is_over:
        why = "players" if len(tournament.active) < 2 else tournament.format
        return say(f"tournament-{tournament.phase}", why=why if tournament.cut_short else "none")
    if tournament.ends_at:
        return say("tournament-ends", ends_at=tournament.ends_at, past=now >= tournament.ends_at)
    if tournament.is_league:
        return say("tournament-under-way")
    return say("tournament-round", round=max(1, tournament.round))


def standing_lines(say: Catalogue, tournament: Tournament, rows: Sequence[Row]) -> list[str]:
    out = knockout.knocked_out(tournament.pairings) if tournament.format == "knockout" else set()

    def line(row: Row) -> str:
        entrant = tournament.entrant(row.seed)
        status = "beaten" if row.seed in out else entrant.status.value
        if tournament.is_over and not entrant.status.is_out:
            status = Status.ACTIVE
        by_number = results_by_number(tournament, row)
        results = map(by_number.get, range(1, max(by_number, default=0) + 1))
        marks = [_MARKS[each.points_of(row.seed)] if each else "–" for each in results]
        return say(
            "tournament-standing",
            rank=str(row.rank),
            player=entrant.member,
            points=_points_text(row.points),
            results=" ".join(["…"] * (len(marks) > _MOST_RESULTS) + marks[-_MOST_RESULTS:]),
            status=status,
        ).rstrip(" ·")

    return list(map(line, rows))


def podium_lines(say: Catalogue, tournament: Tournament) -> list[str]:
    return [
        say(
            "podium-line",
            medal=MEDALS[row.rank],
            player=tournament.entrant(row.seed).member,
            points="" if tournament.format == "knockout" else _points_text(row.points),
        ).rstrip(" ·")
        for row in podium(tournament)[:_MOST_ON_A_PODIUM]
    ]


def current_pairings(tournament: Tournament) -> list[Pairing]:
    """Return the current round's pairings or, in an arena or a league, those being played."""
    if not tournament.has_rounds:
        return [each for each in tournament.pairings if each.is_running]
    round_ = tournament.round
    listed = [each for each in tournament.pairings if each.round == round_]
    # List a Swiss bye first: its player gets no board, so this is their only news of the round.
    return sorted(listed, key=lambda each: tournament.format == "swiss" and bool(each.blue))


async def pairing_lines(
    services: Services, say: Catalogue, tournament: Tournament, pairings: list[Pairing]
) -> list[str]:
    games = await queries.game_links(services.read, pairings)

    def line(pairing: Pairing) -> str:
        gold, *blue = (tournament.entrant(seed).member for seed in pairing.seeds)
        if not blue:
            return say("pairing-bye", player=gold)
        marks = [_MARKS[pairing.points_of(seed)] for seed in pairing.seeds]
        text = say(
            "pairing", gold=gold, blue=blue[0], decided=bool(pairing.winner), score="–".join(marks)
        )
        text = say("pairing-forfeited", pairing=text) if pairing.how == FORFEIT else text
        if not (game := games.get(pairing.game_id)):
            return f"- {text}"
        where = link(game.place, game.board_id if game.place.is_at(tournament.place) else None)
        return say("pairing-with-game", number=str(game.number), link=where, pairing=text)

    return list(map(line, pairings))


def _points_text(points: float) -> str:
    whole, half = divmod(round(2 * points), 2)
    return f"{whole or ''}½" if half else str(whole)
