"""A game: its players, place, terms, position, clock and result."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.engine import Move, Outcome, Position, Side
from bot.engine.placing import Placing
from bot.model.clock import DAY, DESERTED_AFTER, LARGEST_BANK, MINUTE, BySide, Clock, ClockState
from bot.model.member import COMPUTER_ID, Member, Preferences
from bot.model.place import Place
from bot.model.rating import Unrated
from bot.model.stored import stored_move, stored_position
from bot.model.terms import Terms

_NEVER = BySide(0, 0)
_WAITING = Clock(ClockState.WAITING)


class Turn(NamedTuple):
    """A move, and the position that it was played in."""

    previous: Position
    move: Move

    def dump(self) -> str:
        return f"{self.previous}|{self.move}"

    @classmethod
    def load(cls, text: str) -> "Turn":
        """Parse the `position|move` text that `dump` writes."""
        previous, move = text.split("|")
        position = stored_position(previous)
        return cls(position, stored_move(position, move))


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    id: int
    number: int
    """The number that people know the game by. It counts from 1 in each server."""
    gold: Member
    blue: Member
    place: Place
    unrated: Unrated | None
    """Why the game leaves the ratings alone, or None if it is rated."""
    terms: Terms
    start: Position
    position: Position
    started_at: int
    challenge_id: int | None = None
    placed: int | None = None
    """How many blocks are fixed, while the printed set-up lasts."""
    move_count: int = 0
    revision: int = 0
    """Goes up with every change to the board or the result, which makes older buttons stale."""
    board_id: int | None = None
    """The id of the message with the latest board that has arrived."""
    has_offer: bool = False
    """Whether a draw offer or a take-back request may be open."""
    helped: bool = False
    """Whether the member took a hint or a take-back against the computer."""
    acted_at: BySide = _NEVER
    time_left: BySide | None = None
    """The seconds that each player had when the present turn began.

    On a clock that starts afresh for each move, it is None unless a player has been given more.
    """
    clock: Clock = _WAITING
    outcome: Outcome | None = None
    ended_at: int | None = None
    preferences: dict[Side, Preferences] = field(
        default_factory=lambda: dict.fromkeys(Side, Preferences()), compare=False
    )

    @property
    def players(self) -> tuple[Member, Member]:
        return self.gold, self.blue

    def player(self, side: Side) -> Member:
        return self.gold if side is Side.GOLD else self.blue

    def side_of(self, member: Member) -> Side | None:
        return next((side for side in Side if self.player(side) == member), None)

    @property
    def archive_at(self) -> int | None:
        """When to archive the game's thread: a day after the end. None if running or no thread."""
        return self.ended_at + DAY if self.ended_at and self.place.parent_id else None

    @property
    def placing(self) -> Placing | None:
        return None if self.placed is None else Placing(self.position, self.placed)

    @property
    def side_to_act(self) -> Side:
        return self.placing.placer if self.placing else self.position.turn

    @property
    def mover(self) -> Member:
        return self.player(self.side_to_act)

    def awaits_move_of(self, member: Member) -> bool:
        return self.mover == member and not self.placing

    @property
    def computer_to_act(self) -> bool:
        return not self.outcome and self.mover.id == COMPUTER_ID

    @property
    def out_of_time(self) -> bool:
        return self.clock.state is ClockState.RUN_OUT

    @property
    def lacks_board(self) -> bool:
        """Whether the clock is waiting or stopped because the present board has not arrived."""
        return self.clock.state in (ClockState.WAITING, ClockState.STOPPED)

    @property
    def can_be_given_time(self) -> bool:
        """Whether the players may give each other time, and a win on time must be claimed."""
        return self.terms.is_slow and self.terms.claimable and not self.terms.level

    @property
    def urgency(self) -> float:
        """A key that sorts games by when their move is due, and those with no clock last."""
        return self.clock.due_at or float("inf")

    @property
    def is_first_turn(self) -> bool:
        """Whether the player who is to act has yet to act at all."""
        return self.revision < len(Side)

    @property
    def is_lost_to_computer(self) -> bool:
        """Whether the computer has won by scoring its last block."""
        winner = self.position.winner
        return bool(self.outcome and winner and self.player(winner).id == COMPUTER_ID)

    def next_revision(self) -> "Game":
        """This game with `revision` one higher, and its clock held until the new board arrives."""
        return replace(self, revision=self.revision + 1, clock=_WAITING)

    def with_clock_started(self, now: int) -> "Game":
        seconds = self.time_left.of(self.side_to_act) if self.time_left else self.terms.clock
        if self.outcome or self.computer_to_act:
            clock = Clock(ClockState.OFF)
        elif seconds is None:
            clock = Clock(ClockState.OFF, alarm_at=now + DESERTED_AFTER if self.terms.level else 0)
        elif self.terms.live:
            clock = Clock.started_live(seconds, now, first_move=self.is_first_turn)
        else:
            clock = Clock.started(seconds, now, usual=self.terms.clock or 0)
        return replace(self, clock=clock).with_absence(now)

    def away_until(self, side: Side, now: int) -> int | None:
        """When a player's absence ends, or None if they are not away or this clock ignores it."""
        absence = self.preferences[side].absence
        is_away = absence.is_on(now) and self.terms.waits_for_absence and not self.outcome
        return absence.until if is_away else None

    def with_absence(self, now: int) -> "Game":
        """This game with its slow clock standing still for just as long as the mover is away."""
        if not (self.clock.state is ClockState.RUNNING and self.terms.waits_for_absence):
            return self
        absence, usual = self.preferences[self.side_to_act].absence, self.terms.clock or 0
        clock = self.clock.paused_between(absence.since, absence.until, now, usual=usual)
        return self if clock == self.clock else replace(self, clock=clock)

    def with_time_for(self, side: Side, seconds: int, now: int) -> "Game":
        """This slow game with a player's time set to `seconds`, for their present or next turn."""
        game = replace(self, time_left=self.time_in_hand(None).with_value(side, seconds))
        is_thinking = side is self.side_to_act and not self.lacks_board
        return game.with_clock_started(now) if is_thinking else game

    def with_board_undelivered(self, now: int) -> "Game":
        """This game with its clock started or stopped, after its board could not be posted.

        The clock stops in a live game, and where the bot can only answer commands. Otherwise it
        starts, as it always does if others wait for the game's result (`terms.assigned`).
        """
        started = self.with_clock_started(now)
        is_unfair = self.terms.live or not self.place.allows_posts
        if started.clock.deadline and is_unfair and not self.terms.assigned:
            return replace(started, clock=Clock.stopped(now))
        return started

    def without_first_move_limit(self) -> "Game":
        """This game with the three-minute limit on a live game's first move lifted."""
        if self.clock.lost_at:
            return replace(self, clock=self.clock._replace(alarm_at=self.clock.deadline))
        return self

    def is_lost_by(self, moment: int | None) -> bool:
        """Whether the mover has run out of time on a live clock by this moment."""
        lost_at = self.clock.lost_at
        return bool(moment and lost_at and moment >= lost_at)

    def time_in_hand(self, moment: int | None) -> BySide:
        """The seconds that each player has at `moment`, for their present or their next turn."""
        usual, side = self.terms.clock or 0, self.side_to_act
        times = self.time_left or BySide(usual, usual)
        if not (self.clock.deadline and moment):
            return times
        clock = self.with_absence(moment).clock
        left = clock.deadline - max(moment, clock.started_at if clock.is_paused else 0)
        return times.with_value(side, max(0, min(times.of(side), left)))

    def time_after_move(self, moment: int | None) -> BySide | None:
        """What `time_left` becomes after a move made at `moment`.

        The mover gets the clock's increment or, if it has none, a fresh clock for their next move.
        """
        if not self.time_left or self.computer_to_act:
            return self.time_left
        side, usual, times = self.side_to_act, self.terms.clock or 0, self.time_in_hand(moment)
        if not self.terms.increment:
            return None if times.of(side.other) == usual else times.with_value(side, usual)
        # Time that was given beyond the largest bank is kept.
        left = times.of(side)
        return times.with_value(side, max(left, min(left + self.terms.increment, LARGEST_BANK)))

    def after_act_of(self, member: Member | None, now: int) -> "Game":
        """This game with `now` as the time of the member's last action, if they are a player."""
        side = self.side_of(member) if member else None
        return replace(self, acted_at=self.acted_at.with_value(side, now)) if side else self

    def is_present(self, side: Side, now: int) -> bool:
        """Whether a player has acted in the last minute."""
        return now - self.acted_at.of(side) < MINUTE

    def wants_ping(self, side: Side, now: int) -> bool:
        """Whether a player allows pings, and is neither present nor away."""
        is_needless = self.is_present(side, now) or self.away_until(side, now)
        return self.preferences[side].pings and not is_needless
