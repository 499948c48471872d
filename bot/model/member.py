"""Who plays."""

from dataclasses import dataclass, field

COMPUTER_ID = 1


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str = field(compare=False)

    @classmethod
    def computer(cls, level: str) -> "Member":
        """Its level stands in for a name."""
        return cls(COMPUTER_ID, level)

    @property
    def is_person(self) -> bool:
        """Someone who can be pinged: neither the computer nor a forgotten member."""
        return self.id > COMPUTER_ID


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
