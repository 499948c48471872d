"""The arithmetic of being away."""

from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.absence import Absence
from bot.model.clock import DAY, HOUR, Clock

JUNE = int(datetime(2027, 6, 1, tzinfo=UTC).timestamp())


def test_a_begun_day_is_used_and_a_whole_unused_one_is_given_back():
    absence = Absence().begun(JUNE, 7)
    assert absence.days_left(JUNE) == 14
    assert absence.ended(JUNE + 60).days_left(JUNE) == 21
    assert absence.ended(JUNE + HOUR).days_left(JUNE) == 20
    assert absence.ended(JUNE + 2 * DAY + HOUR).days_left(JUNE) == 18
    assert absence.begun(JUNE + 9 * DAY, 14).days_left(JUNE + 30 * DAY) == 0


def test_each_calendar_year_has_its_own_days():
    used_up = Absence().begun(JUNE, 21)
    assert (used_up.days_left(JUNE + 200 * DAY), used_up.days_left(JUNE + 220 * DAY)) == (0, 21)


@settings(derandomize=True, database=None)
@given(st.integers(0, DAY - 1), st.integers(1, 21 * DAY), st.integers(0, 21 * DAY))
def test_a_player_comes_back_to_the_time_that_they_left_with(thought, planned, stayed):
    left_at, stayed = JUNE + thought, min(stayed, planned)
    until, back_at = left_at + planned, left_at + stayed
    running = Clock.started(DAY, JUNE, usual=DAY)
    away = running.paused_between(left_at, until, left_at, usual=DAY)
    assert away.paused_between(left_at, until, back_at, usual=DAY) == away
    # The clock that was never paused catches up.
    for clock in (away, running):
        back = clock.paused_between(left_at, back_at, back_at, usual=DAY)
        assert back.deadline - back_at == DAY - thought
        assert back.alarm_at <= back.deadline
        assert back.paused_between(left_at, back_at, back_at + HOUR, usual=DAY) == back
