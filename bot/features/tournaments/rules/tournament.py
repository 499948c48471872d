"""A tournament, its entrants and their pairings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import Literal, NamedTuple

from bot.engine import Ending
from bot.model import DAY, MINUTE, Member, Place, Terms

Format = Literal["arena", "swiss", "round-robin", "knockout"]
Winner = Literal["gold", "blue", "draw", "neither"]

FEWEST_PLAYERS = 2
_MOST_PLAYERS, _MOST_IN_A_ROUND_ROBIN = 128, 20

BYE, FORFEIT, BY_ORGANISER, AWARDED = "bye", "forfeit", "organiser", "awarded"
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
    DISQUALIFIED = "disqualified"

    @property
    def is_out(self) -> bool:
        return self not in (Status.ACTIVE, Status.PAUSED)


class Role(StrEnum):
    """A member's part in a series, other than playing. A lone tournament is a series of one."""

    CO_ORGANISER = "co_organiser"
    FOLLOWER = "follower"
    """One who has asked to be invited each week."""
    BARRED = "barred"
    REMOVED = "removed"
    """One who was removed before the start, which holds for that one tournament."""


class Result(StrEnum):
    """What a decided pairing came to for one of its players."""

    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    BYE = "bye"
    WON_BY_FORFEIT = "won_by_forfeit"
    FORFEITED = "forfeited"
    CALLED_OFF = "called_off"


class Entrant(NamedTuple):
    seed: int
    """The entrant's number from 1: in order of joining before the start, and of rating after it."""
    member: Member
    status: Status = Status.ACTIVE
    is_here: bool = False
    """Whether they have checked in. It counts only before the start, and moving that clears it."""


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

    def result_of(self, seed: int) -> Result:
        if self.how in (BYE, Ending.CALLED_OFF):
            return Result(self.how)
        if self.how == FORFEIT:
            return Result.WON_BY_FORFEIT if self.points_of(seed) else Result.FORFEITED
        return {1: Result.WON, 0.5: Result.DRAWN, 0: Result.LOST}[self.points_of(seed)]

    def was_forfeited_by(self, seed: int) -> bool:
        return self.how == FORFEIT and not self.points_of(seed)

    def lost_by(self, seed: int, how: str) -> "Pairing":
        """Return this pairing with a win for the other player."""
        return self._replace(winner="blue" if seed == self.gold else "gold", how=how)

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
    """The number of rounds in a Swiss, which is settled at the start to suit the field."""
    rounds_asked: int | None = None
    minutes: int | None = None
    """How long an arena lasts."""
    starts_at: int | None = None
    remind_at: int | None = None
    """When to tell its entrants that it is about to start. None once that is done."""
    invite_at: int | None = None
    """When to invite the followers of its series. None once that is done."""
    needs_check_in: bool = False
    time_zone: str | None = None
    weekly: bool = False
    series_id: int = 0
    """The id of the first tournament in its series, which may be its own."""
    usual_at: int | None = None
    """A start of its series, whose weekday and local time the later weeks keep."""
    week: int = 0
    """How many weeks after `usual_at` this one is due, unless it is moved."""
    held_until: int | None = None
    """The time before which no new round may begin."""
    threads: bool = False
    phase: Phase = Phase.OPEN
    started_at: int | None = None
    ended_at: int | None = None
    cut_short: bool = False
    skipped: bool = False
    """Whether it was cancelled for this week alone."""
    old_ranking: bool = False
    """Whether it ended under database format 10 or earlier, and so keeps those ranking rules."""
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
    def is_checking_in(self) -> bool:
        """Whether its entrants have been pinged, and it is about to start."""
        return self.phase is Phase.OPEN and bool(self.starts_at) and not self.remind_at

    @property
    def is_check_in_to_come(self) -> bool:
        """Whether it requires a check-in that has not opened yet."""
        return self.phase is Phase.OPEN and self.needs_check_in and not self.is_checking_in

    @property
    def has_round_to_come(self) -> bool:
        """Whether it is played in rounds, and the current one is not the last."""
        if self.format == "knockout":
            return len(self.entrants) > 1 << self.round
        is_any_waiting = any(each.is_waiting for each in self.pairings)
        return self.has_rounds and (is_any_waiting or self.round < (self.rounds or 0))

    @property
    def has_next_week(self) -> bool:
        """Whether its series goes on, now that this week is over.

        A series stops when it is cancelled, and once nobody joins, or it would post for ever.
        """
        was_wanted = self.entrants and (self.phase is Phase.FINISHED or self.cut_short)
        return self.weekly and bool(was_wanted or self.skipped)

    @property
    def ends_at(self) -> int | None:
        """When an arena stops starting games. None before it has started, and in other formats."""
        return self.started_at + self.minutes * MINUTE if self.started_at and self.minutes else None

    @property
    def active(self) -> list[int]:
        return self.seeds_with(Status.ACTIVE)

    @property
    def remaining(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.status.is_out]

    @property
    def starters(self) -> list[Entrant]:
        """The entrants who would play if it began now."""
        return [each for each in self.remaining if each.is_here or not self.needs_check_in]

    @property
    def playing(self) -> list[int]:
        """The seeds of those now playing, listed once for each of their running games."""
        return [seed for each in self.pairings if each.is_running for seed in each.seeds]

    def seeds_with(self, status: Status) -> list[int]:
        return [each.seed for each in self.entrants if each.status is status]

    def running_pairings_of(self, seed: int) -> list[Pairing]:
        return [each for each in self.pairings if each.is_running and seed in each.seeds]

    def is_held(self, now: int) -> bool:
        return now < (self.held_until or 0)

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
        if self.format == "knockout":
            own = [each for each in self.pairings if seed in each.seeds]
            return not (own and own[-1].winner) or own[-1].points_of(seed) > 0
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
