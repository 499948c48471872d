"""When a tournament starts, when its reminders go out, and when next week's is."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.features.tournaments.rules.tournament import Tournament
from bot.model import HOUR, MINUTE

NOTICE = 5 * MINUTE
"""How long before the start its entrants are pinged."""
_INVITATION_NOTICE = 3 * HOUR
_KEPT_EACH_WEEK = (
    *("place", "organiser", "name", "format", "terms", "rounds_asked", "minutes"),
    *("weekly", "threads", "series_id", "time_zone", "needs_check_in"),
)


def scheduled(tournament: Tournament, starts_at: int, now: int) -> Tournament:
    """Return the tournament with this start, and with the times of the pings that go before it."""
    zone = _zone(tournament)
    day = _day(starts_at, zone)
    midnight = int(datetime.combine(day, time(), zone).timestamp())
    was_that_day = tournament.starts_at and _day(tournament.starts_at, zone) == day
    has_invited = was_that_day and not tournament.invite_at
    invite_at = min(max(midnight, starts_at - _INVITATION_NOTICE), starts_at - HOUR)
    return replace(
        tournament,
        starts_at=starts_at,
        # With a near start, members first need some time to join.
        remind_at=starts_at - min(NOTICE, (starts_at - now) // 2),
        invite_at=None if has_invited else invite_at,
    )


def next_week(last: Tournament, now: int) -> Tournament:
    """Return the tournament that follows a weekly one, at the series' usual local time."""
    usual_at = last.usual_at or last.started_at or last.created_at
    # Adding days to a local time keeps its hour, whatever daylight saving does.
    usual = datetime.fromtimestamp(usual_at, _zone(last))
    starts = ((n, int((usual + timedelta(weeks=n)).timestamp())) for n in count(last.week + 1))
    week, starts_at = next(each for each in starts if each[1] > max(now, last.starts_at or 0))
    kept = {name: getattr(last, name) for name in _KEPT_EACH_WEEK}
    following = Tournament(**kept, rounds=last.rounds_asked, usual_at=usual_at, week=week)
    return scheduled(following, starts_at, now)


def local_day(tournament: Tournament, moment: int) -> date:
    return _day(moment, _zone(tournament))


def _zone(tournament: Tournament) -> ZoneInfo:
    return ZoneInfo(tournament.time_zone or "UTC")


def _day(moment: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()
