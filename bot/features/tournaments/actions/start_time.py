"""Parsing the start time that an organiser types for a tournament."""

import re

from bot.engine.words import plain
from bot.features.tournaments.actions.errors import TournamentReason
from bot.model import DAY, HOUR, MINUTE
from bot.play import RefusalError

_MOST_DAYS_AHEAD = 90

_UNITS = {
    word: seconds
    for seconds, words in {
        MINUTE: "m mn min mins minute minutes",
        HOUR: "h hr hrs hour hours heure heures",
        DAY: "d day days j jour jours",
        7 * DAY: "w week weeks semaine semaines",
    }.items()
    for word in words.split()
}
_TIMESTAMP = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>|([0-9]{10})")
_TIME_OF_DAY = re.compile(r"[0-9] ?(:[0-9]{2}|h ?[0-9]{2}$|[ap]\.?m\b)")
_PART = r"([0-9]{1,6}(?:[.,][0-9])?) ?([a-z]+)"
_DELAY = re.compile(rf"(?:in |dans )?(?:{_PART}[ ,]*(?:and |et )?)+\.?")


def read_start(text: str, now: int) -> int:
    """Parse a delay such as `90m` or `3 days`, or a Discord timestamp, into a Unix time."""
    said = " ".join(plain(text).split()).strip("`\"'")
    parts = re.findall(_PART, said)
    if stamp := _TIMESTAMP.fullmatch(said):
        moment = int(stamp[1] or stamp[2])
    elif _TIME_OF_DAY.search(said):
        raise RefusalError(TournamentReason.TIME_OF_DAY)
    elif _DELAY.fullmatch(said) and all(unit in _UNITS for _, unit in parts):
        moment = now + round(sum(float(n.replace(",", ".")) * _UNITS[unit] for n, unit in parts))
    else:
        raise RefusalError(TournamentReason.UNREADABLE_TIME)
    if not now < moment <= now + _MOST_DAYS_AHEAD * DAY:
        raise RefusalError(TournamentReason.TIME_OUT_OF_RANGE, most=_MOST_DAYS_AHEAD)
    return moment
