"""Members, their preferences, and telling apart members whose names look alike."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.model.absence import Absence

COMPUTER_ID = 1

# Letters, as far as Unicode is concerned, that are drawn as nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str = field(compare=False)
    username: str = field(default="", compare=False)
    language: str | None = field(default=None, compare=False)
    """The language that the member has chosen, or else their Discord client's."""
    has_namesake: bool = field(default=False, compare=False)

    @classmethod
    def computer(cls, level: str) -> "Member":
        """The computer as a player, with its level as its name."""
        return cls(COMPUTER_ID, level)

    @property
    def is_person(self) -> bool:
        """Whether this is a real person: neither the computer nor a forgotten member."""
        return self.id > COMPUTER_ID

    @property
    def speaks_french(self) -> bool:
        return self.language == "fr"

    @property
    def label(self) -> str:
        """The display name, with the username added if the name is blank or shared."""
        if not _visible(self.name):
            return self.username or self.name
        return (
            f"{self.name} ({self.username})" if self.has_namesake and self.username else self.name
        )

    def is_unchanged_from(self, old: "Member") -> bool:
        same_names = (self.name, self.username) == (old.name, old.username)
        return same_names and self.language in (None, old.language)


def told_apart(members: Sequence[Member]) -> list[Member]:
    """The same members, with `has_namesake` set on those whose names look alike."""
    ids_by_name = defaultdict(set)
    for each in members:
        ids_by_name[_visible(each.name)].add(each.id)
    return [
        replace(each, has_namesake=True) if len(ids_by_name[_visible(each.name)]) > 1 else each
        for each in members
    ]


@lru_cache(maxsize=1024)
def _visible(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        each
        for each in letters
        if unicodedata.category(each)[0] not in "CMZ" and each not in _BLANKS
    )


FORGOTTEN = Member(0, "")
"""Stands in old games for a member who asked to be forgotten."""


@dataclass(frozen=True, slots=True)
class Preferences:
    """What a member has chosen for themselves, in every server."""

    pings: bool = True
    challenges: bool = True
    language: str | None = None
    """None follows the member's Discord client."""
    text_board: bool = False
    open_games: bool = False
    """Whether to be pinged about open challenges."""
    dm_id: int | None = None
    """The id of the bot's DM with the member, if they ask for reminders there."""
    absence: Absence = field(default_factory=Absence)
