"""A challenge, from being offered to being answered."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model.clock import DAY, MINUTE
from bot.model.member import Member
from bot.model.place import Place
from bot.model.terms import Terms

LIFETIME = DAY
# So that nobody comes back to a game that was accepted, and lost, while they slept.
_LIVE_LIFETIME = 15 * MINUTE


class State(StrEnum):
    WAITING = "waiting"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    WITHDRAWN = "withdrawn"
    """The challenger has left the server."""
    VOID = "void"
    """The member who was challenged has asked to be forgotten."""
    MATCHED = "matched"
    """The challenger has found a game by accepting another challenge."""
    EXPIRED = "expired"


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    place: Place
    challenger: Member
    opponent: Member | None
    """None while anyone may accept."""
    terms: Terms
    created_at: int
    state: State = State.WAITING
    message_id: int | None = None
    closed_at: int | None = None
    is_to_anyone: bool = False
    """Whether it was made to anyone, even if someone has accepted it since."""
    is_search: bool = False
    """Whether the Find an opponent button made it."""

    @property
    def is_looking(self) -> bool:
        """Whether the challenger wants a game with anyone, rather than with one chosen member."""
        return self.is_to_anyone or self.is_search

    @property
    def expires_at(self) -> int:
        return self.created_at + (_LIVE_LIFETIME if self.terms.live else LIFETIME)

    @property
    def players(self) -> tuple[Member | None, Member | None]:
        """The Gold player and the Blue player. None is the empty seat of an open challenge."""
        pair = self.challenger, self.opponent
        return pair[::-1] if self.terms.challenger_is_blue else pair

    def is_waiting(self, now: int) -> bool:
        return self.state is State.WAITING and now < self.expires_at
