"""Reading a typed start, and a weekly tournament's next one."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments.rules.start_time import NeedsZoneError, readings
from bot.features.tournaments.rules.timetable import next_week
from bot.features.tournaments.rules.zones import zone_named
from tests.support.tournaments import running

ZONE = "Europe/Paris"


def at(text):
    return int(datetime.fromisoformat(f"2026-{text}").replace(tzinfo=ZoneInfo(ZONE)).timestamp())


FRIDAY_AT_THREE = at("01-02 15:00")

READINGS = {
    "friday 19:30|vendredi à 19h30|this Friday at 7:30 pm|fri 19.30|19:30|2 jan 19:30": [
        "01-02 19:30"
    ],
    "tomorrow 8pm|demain 20h|demain soir 8h|Sat, 3 Jan, 20:00|2026-01-03 20:00": ["01-03 20:00"],
    "tonight at 8|ce soir 20h|à 20h|aujourd’hui 20 heures|8pm|5h|in 5h": ["01-02 20:00"],
    "friday 14:00|next friday 2pm|vendredi prochain 14h|friday 9 january 14:00": ["01-09 14:00"],
    "13/2 19:30|2/13 19:30|le 13 février à 19h30|feb 13th 7:30pm": ["02-13 19:30"],
    "friday midnight|minuit|tonight at 12|vendredi soir 0h": ["01-03 00:00"],
    "friday night 1am|tonight at 1": ["01-03 01:00"],
    "apres demain après-midi 3h|Sundays @ 3pm|tous les dimanches 15h": ["01-04 15:00"],
    "in an hour|dans une heure": ["01-02 16:00"],
    "mar. 20h|20.00 tuesday|tuesday - 8 o'clock pm": ["01-06 20:00"],
    "demain midi|noon|12pm": ["01-03 12:00"],
    "tomorrow morning 9:00|demain 9h|09:00": ["01-03 09:00"],
    "90m|in 1h 30 min|dans 1h30|<t:1767367800:F>": ["01-02 16:30"],
    "3 Days|dans 3 jours|72h": ["01-05 15:00"],
    "20h|20 heures": ["01-02 20:00", "01-03 11:00"],
    "1h30": ["01-02 16:30", "01-03 01:30"],
    "3/4 19:30": ["03-04 19:30", "04-03 19:30"],
    "tomorrow at 8|tomorrow 8:00": ["01-03 08:00", "01-03 20:00"],
    "next sunday 19:30": ["01-04 19:30", "01-11 19:30"],
    "tomorrow": ["01-03 18:00", "01-03 19:00", "01-03 20:00"],
    "now|in 30|mon tue 20h|february 20:00": [],
    "soon|30|25:00|31/2 20:00|saturday 9 january 19:30|friday 19:30 EST|": [],
}


@pytest.mark.parametrize(
    ("text", "meant"),
    [(text, meant) for texts, meant in READINGS.items() for text in texts.split("|")],
    ids=str,
)
def test_a_start_has_every_reading_that_a_person_could_mean(text, meant):
    assert readings(text, FRIDAY_AT_THREE, ZONE) == list(map(at, meant))


def test_only_a_day_or_a_time_of_day_needs_a_zone():
    assert readings("2h", FRIDAY_AT_THREE, None) == [at("01-02 17:00")]
    assert readings("soon", FRIDAY_AT_THREE, None) == []
    for text in ("20h", "friday 19:30"):
        with pytest.raises(NeedsZoneError):
            readings(text, FRIDAY_AT_THREE, None)


def test_a_new_start_counts_from_the_planned_one():
    planned = at("01-09 19:30")
    assert readings("20:00", FRIDAY_AT_THREE, ZONE, planned) == [at("01-09 20:00")]
    assert readings("30m", FRIDAY_AT_THREE, ZONE, planned) == [at("01-02 15:30"), at("01-09 20:00")]


@pytest.mark.parametrize(
    "starts",
    [
        ["03-20 19:30", "03-27 19:30", "04-03 19:30"],
        ["10-23 19:30", "10-30 19:30"],
        # On 29 March there is no 02:30.
        ["03-22 02:30", "03-29 03:30", "04-05 02:30"],
    ],
    ids=str,
)
def test_a_weekly_tournament_keeps_its_local_hour(starts):
    first, *later = map(at, starts)
    week = replace(running("swiss", 0), time_zone=ZONE, starts_at=first, usual_at=first)
    for expected in later:
        week = next_week(week, week.starts_at + 3600)
        assert week.starts_at == expected


def test_a_zone_is_found_by_its_name_or_city_but_not_by_a_misleading_abbreviation():
    typed = ["europe/paris", "New York", " são paulo", "UTC", "EST", "../etc/passwd"]
    found = [ZONE, "America/New_York", "America/Sao_Paulo", "UTC", None, None]
    assert list(map(zone_named, typed)) == found
