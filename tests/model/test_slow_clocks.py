"""The arithmetic of being away."""

from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.absence import Absence
from bot.model.clock import DAY, HOUR, Clock

JUNE = int(datetime(2027, 6, 1, tzinfo=UTC).timestamp())


def test_a_begun_day_is_used_and_a_whole_unused_one_is_given_back():
    absence = Absence().begun(JUNE, JUNE + 7 * DAY - 5)
    assert absence.days_left(JUNE) == 14
    assert absence.ended(JUNE + HOUR).days_left(JUNE) == 20
    assert absence.ended(JUNE + 2 * DAY + HOUR).days_left(JUNE) == 18
    assert absence.begun(JUNE + 9 * DAY, JUNE + 23 * DAY).days_left(JUNE + 30 * DAY) == 0


def test_each_calendar_year_has_its_own_days():
    used_up = Absence().begun(JUNE, JUNE + 21 * DAY)
    assert (used_up.days_left(JUNE + 200 * DAY), used_up.days_left(JUNE + 220 * DAY)) == (0, 21)


@settings(derandomize=True, database=None)
@given(st.integers(0, DAY - 1), st.integers(1, 21 * DAY), st.integers(0, 21 * DAY))
def test_a_player_comes_back_to_the_time_that_they_left_with(thought, planned, stayed):
    left_at, stayed = JUNE + thought, min(stayed, planned)
    away = Clock.started(DAY, DAY, JUNE).standing_still(left_at + planned, DAY, left_at)
    assert away.standing_still(left_at + planned, DAY, left_at + stayed) == away
    back = away.standing_still(0, DAY, left_at + stayed)
    assert back.deadline - (left_at + stayed) == DAY - thought
    assert left_at + stayed <= back.alarm_at <= back.deadline
