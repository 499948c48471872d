"""A member's time away, during which their slow clocks stand still."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.model.clock import DAY, MINUTE

DAYS_A_YEAR = 21
# So that a wrong press, undone at once, costs no day.
_SECONDS_TO_UNDO = 5 * MINUTE


class Absence(NamedTuple):
    """When a member's latest time away begins and ends, and the days they have used in a year.

    A day that is begun counts as used. An absence counts for the calendar year in which it begins.
    """

    since: int = 0
    until: int = 0
    year: int = 0
    days: int = 0

    def is_on(self, now: int) -> bool:
        return now < self.until

    def days_left(self, now: int) -> int:
        """The most days for which the member, if not away already, could go away now."""
        return DAYS_A_YEAR - (self.days if self.year == _year_of(now) else 0)

    def begun(self, now: int, days: int) -> "Absence":
        """The absence that follows this one, with its days added to those used."""
        used = DAYS_A_YEAR - self.days_left(now)
        return Absence(now, now + days * DAY, _year_of(now), used + days)

    def ended(self, now: int) -> "Absence":
        """This absence cut short now, with the whole days that were left of it given back."""
        unused = (self.until - now + _SECONDS_TO_UNDO) // DAY
        return self._replace(until=now, days=self.days - unused)


def _year_of(moment: int) -> int:
    return datetime.fromtimestamp(moment, UTC).year
