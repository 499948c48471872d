"""The posts that tell a game's channel what has happened in the game."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any, Self

from bot.engine import Position, Side
from bot.model.game import Game, Turn
from bot.model.post import Post
from bot.model.stored import stored_position


class News(StrEnum):
    """The kind of event that an update announces."""

    START = "start"
    MOVE = "move"
    END = "end"
    AGAIN = "again"
    PLACED = "placed"
    SET_UP = "set_up"
    TAKEN_BACK = "taken_back"
    MOVED = "moved"
    MORE_TIME = "more_time"
    RESUMED = "resumed"
    """The clock has been stopped since the bot left the server, and starts again."""
    REMINDER = "reminder"
    TIME_UP = "time_up"
    DRAW = "draw"
    TAKEBACK = "takeback"
    DEADLINE = "deadline"
    """Time has been given back after an outage."""

    @property
    def is_offer(self) -> bool:
        return self in (News.DRAW, News.TAKEBACK)

    @property
    def changes_game(self) -> bool:
        """Whether the event changes the game or restarts its clock, unlike a reminder."""
        repeats = (News.AGAIN, News.REMINDER, News.TIME_UP, News.DEADLINE, News.MORE_TIME)
        return not (self.is_offer or self in repeats)


class Update(Post):
    """A post that announces an event in a game, such as a move, with the board as it stood then."""

    kind = "update"
    game_id: int
    news: News
    side: Side | None
    """The side that caused the event. For a start, the side that moves first."""
    revision: int
    move_count: int
    position: Position
    placed: int | None
    turn: Turn | None
    undone: Sequence[Turn] = ()
    """The moves that a take-back undoes, or would."""
    next_game_waits: bool = False
    """Whether whoever has just moved is to move in another game."""

    @classmethod
    def of(cls, game: Game, news: News, side: Side | None, turn: Turn | None, **more: Any) -> Self:
        """Build the update that announces `news`, with the game's present position.

        `side` caused the event, `turn` is the move to show, and `more` sets the other fields.
        """
        board = game.revision, game.move_count, game.position, game.placed
        return cls(game.id, news, side, *board, turn, **more)

    @property
    def can_wait(self) -> bool:
        return self.news is News.REMINDER

    @property
    def can_be_held(self) -> bool:
        return not self.can_wait

    def dump(self) -> Sequence[Any]:
        board = self.revision, self.move_count, str(self.position), self.placed
        turns = self.turn and self.turn.dump(), [turn.dump() for turn in self.undone]
        return self.game_id, self.news, self.side, *board, *turns, self.next_game_waits

    @classmethod
    def load(cls, fields: Sequence[Any]) -> Self:
        game_id, news, side, revision, move_count, position, placed, turn, undone, waits = fields
        board = revision, move_count, stored_position(position), placed
        turns = turn and Turn.load(turn), [Turn.load(each) for each in undone]
        return cls(game_id, News(news), side and Side(side), *board, *turns, bool(waits))

    def starts_clock_of(self, game: Game, *, is_retry: bool) -> bool:
        """Whether delivering this update starts the clock of the player who is to move.

        It does if it shows the game's latest change, or more time for a clock that is not running.
        So does a time-up notice that failed to send before (`is_retry`), since the player may have
        been unable to reach Discord too.
        """
        restarts = self.news is News.TIME_UP and is_retry
        restarts |= self.news is News.MORE_TIME and game.lacks_board
        return self.revision == game.revision and (self.news.changes_game or restarts)

    def as_of_now(self, game: Game, now: int, *, is_retry: bool) -> "tuple[Game, Update] | None":
        """The game and this update as they should be shown now, or None if the update is stale.

        Moves and offers are shown however late they are. If delivery starts the mover's clock, the
        returned game has it started. `is_retry` means that an earlier attempt to send failed.
        """
        if self.revision != game.revision:
            is_told = self.news.changes_game and self.news is not News.RESUMED
            return (game, self) if is_told or self.news.is_offer else None
        if self.news in (News.REMINDER, News.TIME_UP) and _has_fresh_clock(game, now):
            return None
        if self.starts_clock_of(game, is_retry=is_retry):
            news = News.REMINDER if self.news is News.TIME_UP else self.news
            return game.with_clock_started(now), replace(self, news=news)
        return None if self.news is News.REMINDER and game.out_of_time else (game, self)


def _has_fresh_clock(game: Game, now: int) -> bool:
    """Whether the mover has over half of their time left, so that a reminder would be stale.

    That happens if a board that arrived late has restarted the clock.
    """
    return game.clock.deadline - now > (game.terms.clock or 0) // 2
