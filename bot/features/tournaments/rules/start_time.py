"""Reading the start that an organiser types: a delay, a timestamp, or a day and a time."""

import re
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from bot.engine.words import plain
from bot.model import DAY, HOUR, MINUTE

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
_PART = r"([0-9]{1,6}(?:[.,][0-9])?) ?([a-z]+)"
_DELAY = re.compile(rf"(in |dans )?(?:{_PART}[ ,]*(?:and |et )?)+\.?")
_HOURS_AND_MINUTES = re.compile(r"(in |dans )?([0-9]{1,2}) ?h ?([0-5][0-9])")
# In French, 20h is an hour of the day. Nobody starts a tournament at 2h, so that is only a delay.
_FRENCH_HOUR = re.compile(r"(0?[7-9]|1[0-9]|2[0-3]) ?(h|heures)")

_HOUR, _MINUTE = r"(?<![0-9/.-])(?P<hour>[01]?[0-9]|2[0-3])", "(?P<minute>[0-5][0-9])"
_TIMES_OF_DAY = [
    re.compile(pattern)
    for pattern in (
        rf"{_HOUR}(?:[:.]{_MINUTE})? ?(?P<mark>[ap])\.?m\b\.?",
        rf"{_HOUR} ?(?P<mark>h)(?:eures?)? ?{_MINUTE}?(?![0-9a-z])",
        rf"{_HOUR}(?P<mark>:){_MINUTE}(?::00)?(?![0-9:])",
        # 19.30 is a time, but 19.10 could be a date.
        rf"{_HOUR}(?P<mark>\.)(?P<minute>00|1[3-9]|[2-5][0-9])(?![0-9./])",
        rf"(?:\bat|\ba|day|night|tomorrow|di|demain|soir) {_HOUR}(?P<mark>)(?:\.{_MINUTE})?$",
    )
]
_REWORDINGS = {
    r"\bapres (?=demain|midi)": "apres-",
    r"\b(noon|midday|(?<!apres-)midi)\b": "12:00",
    r"\b(midnight|minuit)\b": "night 00:00",
    r"\b(an|a|une?) (?=(hour|heure|day|jour|week|semaine)\b)": "1 ",
    r" ?o.clock\b": ":00",
    # Tuesday in French, where no day of March goes with it.
    r"^mar\.? (?=[0-9]+ ?h)": "mardi ",
}
_WEEKDAYS = [
    names.split()
    for names in (
        "monday mondays mon lundi lundis lun",
        "tuesday tuesdays tue tues mardi mardis",
        "wednesday wednesdays wed mercredi mercredis mer",
        "thursday thursdays thu thur thurs jeudi jeudis jeu",
        "friday fridays fri vendredi vendredis ven",
        "saturday saturdays sat samedi samedis sam",
        "sunday sundays sun dimanche dimanches dim",
    )
]
_NEXT = {"next", "prochain"}
_MORNING = {"morning", "matin"}
_NIGHT = {"evening", "night", "tonight", "soir", "nuit"}
_LATER = {"afternoon", "apres-midi", *_NIGHT}
_PARTS_OF_A_DAY = _MORNING | _LATER
_FILLERS = {"at", "on", "this", "the", "of", "every", "@", "-"}
_FILLERS |= {"a", "le", "ce", "cette", "du", "chaque", "tous", "les"}
_NO_DAY = {"in", "dans", "now", "maintenant"}
_DAWN, _DUSK = time(6), time(16)
_USUAL_HOURS = [time(18), time(19), time(20)]


class NeedsZoneError(Exception):
    """The text names a day or a time of day, and no time zone is known."""


def readings(text: str, now: int, zone: str | None, planned: int | None = None) -> list[int]:
    """Return each Unix time that the text could mean, or none if it cannot be read.

    `planned` is the start that is being changed. A time with no day is then on that start's day,
    and a delay may count from it. It may have to import dateparser, so call it in a thread.
    """
    said = " ".join(plain(text).split()).strip("`\"'")
    for pattern, replacement in _REWORDINGS.items():
        said = re.sub(pattern, replacement, said)
    if stamp := _TIMESTAMP.fullmatch(said):
        return [int(stamp[1] or stamp[2])]
    delay = _delay(said)
    found = [since + delay for since in (now, planned) if since] if delay is not None else []
    could_be_an_hour = said[:1].isdigit() and (
        _FRENCH_HOUR.fullmatch(said) or _HOURS_AND_MINUTES.fullmatch(said)
    )
    if not found or could_be_an_hour:
        found += _moments(said, now, zone, planned)
    return sorted(set(found))


def _delay(said: str) -> int | None:
    if both := _HOURS_AND_MINUTES.fullmatch(said):
        return int(both[2]) * HOUR + int(both[3]) * MINUTE
    parts = re.findall(_PART, said)
    if _DELAY.fullmatch(said) and all(unit in _UNITS for _, unit in parts):
        return round(sum(float(count.replace(",", ".")) * _UNITS[unit] for count, unit in parts))
    return None


def _moments(said: str, now: int, zone: str | None, planned: int | None) -> list[int]:
    """Return each Unix time that a day, a time of day, or both together could mean."""
    tz = ZoneInfo(zone or "UTC")
    today = datetime.fromtimestamp(now, tz).date()
    times, rest = _split_off_time(said)
    words = [word for each in rest.replace(",", " ").split() if (word := each.strip(".()"))]
    words = [word for word in words if word not in _FILLERS]
    times = _in_part_of_day(times, words)
    # A number alone is likelier a delay with no unit than a day of the month.
    if not times and all(word.isdigit() or word in _NO_DAY for word in words):
        return []
    if words:
        runs_of_days = _days(words, today)
    elif planned:
        runs_of_days = [[datetime.fromtimestamp(planned, tz).date()]]
    else:
        runs_of_days = [[today, today + timedelta(days=1)]]
    if runs_of_days and not zone:
        raise NeedsZoneError
    found = []
    for days in runs_of_days:
        for hour in times or _USUAL_HOURS:
            # "Friday night at 1" is on Saturday.
            later = timedelta(days=hour < _DAWN and not _NIGHT.isdisjoint(words))
            moments = [int(datetime.combine(day + later, hour, tz).timestamp()) for day in days]
            found.append(next((each for each in moments if each > now), moments[0]))
    return found


def _split_off_time(said: str) -> tuple[list[time], str]:
    """Return the times of day that the text could name, such as 7:30 and 19:30, and its rest."""
    if not (match := next(filter(None, (each.search(said) for each in _TIMES_OF_DAY)), None)):
        return [], said
    hour, mark = int(match["hour"]), match["mark"]
    if mark in ("a", "p") and hour <= 12:
        hours = [hour % 12 + (12 if mark == "p" else 0)]
    elif 0 < hour < 12 and match["hour"][0] != "0" and (mark != "h" or _LATER & {*said.split()}):
        hours = [hour, hour + 12]
    else:
        hours = [hour]
    times = [time(each, int(match["minute"] or 0)) for each in hours]
    return times, f"{said[: match.start('hour')]} {said[match.end() :]}"


def _in_part_of_day(times: list[time], words: list[str]) -> list[time]:
    """Narrow down the times of day to the one that fits a word such as "morning" or "tonight"."""
    if not times or _PARTS_OF_A_DAY.isdisjoint(words):
        return times
    if _NIGHT.intersection(words) and times[-1] < _DUSK:
        return [times[0].replace(hour=times[0].hour % 12)]
    return times[:1] if _MORNING.intersection(words) else times[-1:]


def _days(words: list[str], today: date) -> list[list[date]]:
    """Return a list of dates for each reading of a day. The first that is not past is meant."""
    named = {word: day for day, names in enumerate(_WEEKDAYS) for word in words if word in names}
    if len(weekdays := set(named.values())) > 1:
        return []
    understood = {*named, *_PARTS_OF_A_DAY, *(_NEXT if named else ())}
    if rest := [word for word in words if word not in understood]:
        dates = {_date(" ".join(rest), today, order) for order in ("DMY", "MDY")}
        return [[each] for each in dates if each and weekdays <= {each.weekday()}]
    if not weekdays:
        return [[today]]
    coming = [today + timedelta((weekday - today.weekday()) % 7) for weekday in weekdays]
    if _NEXT.isdisjoint(words):
        return [[day, day + timedelta(weeks=1)] for day in coming]
    # People disagree on whether "next Friday" is in this week or the one after.
    return [[each] for day in coming for each in (day, day + timedelta(weeks=1)) if each > today]


def _date(text: str, today: date, order: Literal["DMY", "MDY"]) -> date | None:
    """Read a date, such as "tomorrow" or "3 février", with any numbers in this order."""
    # It takes 20 MB, which a bot whose organisers type no date need not spend.
    import dateparser

    midnight = datetime.combine(today, time())
    found = dateparser.parse(
        text,
        languages=["en", "fr"],
        settings={
            "RELATIVE_BASE": midnight,
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": order,
            "REQUIRE_PARTS": ["day"],
        },
    )
    # What has a time or a zone in it was misread, and so was "2/13" as the year 2113.
    if not found or found.tzinfo or found.time() != time() or abs(found.year - today.year) > 2:
        return None
    # dateparser takes today's own date, written with no year, for next year's.
    is_today = (found.month, found.day) == (today.month, today.day) and str(found.year) not in text
    return today if is_today else found.date()
