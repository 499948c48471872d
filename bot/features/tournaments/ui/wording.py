"""The lines of text that describe a tournament's terms and status."""

from bot.features.tournaments.rules.tournament import FEWEST_PLAYERS, Phase, Tournament
from bot.model import Terms
from bot.ui.messages import Catalogue, lines
from bot.ui.messages.clock_words import describe_clock


def terms_line(say: Catalogue, tournament: Tournament) -> str:
    """Describe a tournament's format, its clock and any unusual terms in one line."""
    terms, is_begun = tournament.terms, bool(tournament.started_at)
    parts = [
        say("format-league" if tournament.is_league else f"choice-{tournament.format}"),
        tournament.rounds and say("tournament-rounds", count=tournament.rounds, sure=is_begun),
        tournament.minutes and say("tournament-minutes", count=tournament.minutes),
        terms.clock_name and describe_clock(say, terms.clock_name),
        _start_term(say, terms),
        terms.setup != "mirror"
        and not terms.starts_from_position
        and say(f"term-setup-{terms.setup}"),
        terms.no_touch and say("term-no-touch"),
        terms.unrated and say("term-unrated", why=terms.unrated),
        tournament.weekly and say("tournament-weekly"),
    ]
    return " · ".join(part for part in parts if isinstance(part, str) and part)


def _start_term(say: Catalogue, terms: Terms) -> str | None:
    if terms.start:
        blocks = {"gold_blocks": terms.gold_blocks, "blue_blocks": terms.blue_blocks}
        return say("tournament-start", start=terms.start, **blocks)
    if terms.blocks != Terms().blocks:
        return say("term-blocks", gold_blocks=terms.gold_blocks)
    return None


def list_line(say: Catalogue, tournament: Tournament) -> str:
    phase = say("tournament-phase", phase=tournament.phase)
    line = say("tournament-line", tournament=tournament, phase=phase)
    if tournament.phase is Phase.OPEN and tournament.starts_at:
        return say("tournament-line-with-start", line=line, start_time=tournament.starts_at)
    return line


def heading(say: Catalogue, tournament: Tournament, now: int) -> str:
    return lines(say("tournament-title", tournament=tournament), status_line(say, tournament, now))


def summary(say: Catalogue, tournament: Tournament, now: int) -> str:
    """Give a tournament's name, its terms and its status, on a line each."""
    title = say("tournament-title", tournament=tournament)
    return lines(title, terms_line(say, tournament), status_line(say, tournament, now))


def status_line(say: Catalogue, tournament: Tournament, now: int) -> str:
    if tournament.phase is Phase.OPEN:
        key = "tournament-starts" if tournament.starts_at else "tournament-open"
        when = say(key, start_time=tournament.starts_at, organiser=tournament.organiser)
        check_in = say("check-in-required", now=tournament.is_checking_in)
        return lines(when, check_in if tournament.needs_check_in else None)
    if tournament.is_over:
        ended = say(f"tournament-{tournament.phase}", why=_why_it_ended(tournament))
        is_last = tournament.weekly and not tournament.has_next_week
        return lines(ended, say("series-ends") if is_last else None)
    if tournament.ends_at:
        return say("tournament-ends", ends_at=tournament.ends_at, past=now >= tournament.ends_at)
    if tournament.is_league:
        return say("tournament-under-way")
    round_ = say("tournament-round", round=max(1, tournament.round), rounds=tournament.rounds or 0)
    return lines(round_, say("tournament-is-held") if tournament.is_held(now) else None)


def _why_it_ended(tournament: Tournament) -> str:
    if not tournament.cut_short:
        return "skipped" if tournament.skipped else "none"
    if len(tournament.active) < FEWEST_PLAYERS:
        return "players"
    return "check-in" if tournament.starts_at and not tournament.started_at else tournament.format
