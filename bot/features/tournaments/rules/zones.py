"""Finding a time zone by its name or its city."""

from functools import cache
from zoneinfo import available_timezones

from bot.engine.words import plain

COMMON_ZONES = (
    *("Europe/London", "Europe/Paris", "America/New_York", "America/Chicago"),
    *("America/Denver", "America/Los_Angeles", "Asia/Kolkata", "Australia/Sydney"),
)
"""Buttons name these by their index, so a new one goes last."""

_OTHER_NAMES = {
    "Europe/London": ("londres",),
    "Europe/Paris": ("cet", "cest"),
    "Europe/Brussels": ("bruxelles",),
    "Europe/Zurich": ("geneva", "geneve"),
    "America/New_York": ("washington", "boston"),
    "America/Los_Angeles": ("san francisco", "seattle"),
    "Asia/Kolkata": ("delhi", "new delhi", "mumbai"),
    "Asia/Shanghai": ("beijing", "pekin"),
    "UTC": ("gmt",),
}


def zone_named(text: str) -> str | None:
    """Return the zone, such as Europe/Paris, that has this name or city, in any case."""
    said = _simplified(text)
    for zone in _all_zones():
        if said in (_simplified(zone), _simplified(city(zone)), *_OTHER_NAMES.get(zone, ())):
            return zone
    return None


def zones_like(text: str) -> list[str]:
    """Return the zones whose names contain this text, the common ones first."""
    said = _simplified(text)
    return [zone for zone in _all_zones() if said in _simplified(zone)]


def city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def _all_zones() -> list[str]:
    # Names such as EST and Etc/GMT+1 are left out: they do not mean what people take them to.
    places = {zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone}
    return [*COMMON_ZONES, "UTC", *sorted(places.difference(COMMON_ZONES))]


def _simplified(text: str) -> str:
    return " ".join(plain(text).replace("_", " ").replace("-", " ").split())
