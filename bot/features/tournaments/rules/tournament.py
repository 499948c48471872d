"""A tournament, its entrants and their pairings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import Literal, NamedTuple

from bot.model import DAY, MINUTE, Member, Place, Terms

Format = Literal["arena", "swiss", "round-robin", "knockout"]
Winner = Literal["gold", "blue", "draw", "neither"]

FEWEST_PLAYERS = 2
_MIN_NOTICE = 4 * MINUTE
_MOST_PLAYERS, _MOST_IN_A_ROUND_ROBIN = 128, 20

BYE, FORFEIT, BY_ORGANISER = "bye", "forfeit", "organiser"
"""The values of `Pairing.how` other than a game's `Ending`."""


class Phase(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Status(StrEnum):
    ACTIVE = "active"
    PAUSED = "paused"
    OUT = "out"
    REMOVED = "removed"

    @property
    def is_out(self) -> bool:
        return self in (Status.OUT, Status.REMOVED)


class Entrant(NamedTuple):
    seed: int
    """The entrant's number from 1: in order of joining before the start, and of rating after it."""
    member: Member
    status: Status = Status.ACTIVE


class Pairing(NamedTuple):
    round: int
    gold: int
    blue: int | None
    """`gold` and `blue` are the players' seeds. `blue` is None in a bye."""
    number: int = 0
    game_id: int | None = None
    winner: Winner | None = None
    how: str | None = None
    ended_at: int | None = None

    @classmethod
    def bye(cls, round_: int, seed: int) -> "Pairing":
        return cls(round_, seed, None, winner="gold", how=BYE)

    @property
    def seeds(self) -> tuple[int, ...]:
        return (self.gold,) if self.blue is None else (self.gold, self.blue)

    @property
    def is_running(self) -> bool:
        return self.game_id is not None and not self.winner

    @property
    def is_waiting(self) -> bool:
        return self.game_id is None and not self.winner

    def opponent_of(self, seed: int) -> int | None:
        return self.blue if seed == self.gold else self.gold

    def points_of(self, seed: int) -> float:
        if self.winner == "draw":
            return 0.5
        return float(self.winner == ("gold" if seed == self.gold else "blue"))


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    id: int = 0
    number: int = 0
    """The number that members see, which counts from 1 in each server."""
    place: Place
    organiser: Member
    name: str
    format: Format
    terms: Terms
    created_at: int = 0
    rounds: int | None = None
    """The number of rounds in a Swiss. If none was asked for, it is set at the start."""
    rounds_asked: int | None = None
    minutes: int | None = None
    """How long an arena lasts."""
    starts_at: int | None = None
    reminded_at: int | None = None
    """When its entrants were told that it was about to start."""
    weekly: bool = False
    threads: bool = False
    phase: Phase = Phase.OPEN
    started_at: int | None = None
    ended_at: int | None = None
    cut_short: bool = False
    message_id: int | None = None
    """The id of the card: the message that shows the tournament's current state."""
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.CANCELLED)

    @property
    def is_league(self) -> bool:
        return self.format == "round-robin" and (self.terms.clock or 0) >= DAY

    @property
    def has_rounds(self) -> bool:
        return not (self.is_league or self.minutes)

    @property
    def most_players(self) -> int:
        return _MOST_IN_A_ROUND_ROBIN if self.format == "round-robin" else _MOST_PLAYERS

    @property
    def round(self) -> int:
        """The current round: the earliest unfinished one, or else the last. 0 before the start."""
        unfinished = [each.round for each in self.pairings if not each.winner]
        return min(unfinished, default=max((each.round for each in self.pairings), default=0))

    @property
    def begins_at(self) -> int | None:
        """When the tournament is to start by itself, or None if no start time was set.

        It is `starts_at`, or four minutes after the players were reminded if that is later.
        """
        return self.starts_at and max(self.starts_at, (self.reminded_at or 0) + _MIN_NOTICE)

    @property
    def ends_at(self) -> int | None:
        """When an arena stops starting games. None before it has started, and in other formats."""
        return self.started_at + self.minutes * MINUTE if self.started_at and self.minutes else None

    @property
    def active(self) -> list[int]:
        return [each.seed for each in self.entrants if each.status is Status.ACTIVE]

    @property
    def remaining(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.status.is_out]

    @property
    def playing(self) -> list[int]:
        """The seeds of those now playing, listed once for each of their running games."""
        return [seed for each in self.pairings if each.is_running for seed in each.seeds]

    def takes_entries(self, now: int) -> bool:
        if self.phase is not Phase.RUNNING:
            return self.phase is Phase.OPEN
        if self.format == "swiss":
            return 2 * self.round <= (self.rounds or 0)
        return now < (self.ends_at or 0)

    def has_games_ahead(self, seed: int, now: int) -> bool:
        """Whether the tournament may still have another game for this player."""
        if self.format == "swiss":
            return self.round < (self.rounds or 0)
        return now < (self.ends_at or 0) or any(
            each.is_waiting and seed in each.seeds for each in self.pairings
        )

    def entrant(self, seed: int) -> Entrant:
        return next(each for each in self.entrants if each.seed == seed)

    def entry_of(self, member: Member) -> Entrant | None:
        return next((each for each in self.entrants if each.member == member), None)

    def numbered(self, pairings: Sequence[Pairing]) -> list[Pairing]:
        """Return these pairings, giving the next free numbers to those that have none."""
        numbers = count(len(self.pairings) + 1)
        return [each._replace(number=each.number or next(numbers)) for each in pairings]

    def with_pairings(self, changed: list[Pairing]) -> "Tournament":
        """Return a copy with these pairings added, or replacing those with the same numbers."""
        by_number = {each.number: each for each in (*self.pairings, *self.numbered(changed))}
        return replace(self, pairings=tuple(by_number.values()))
