"""What the bot owes a game's channel."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.engine import Position
from bot.engine.board import Side
from bot.model.game import Game, Turn

RETRY_DELAYS = (5, 15, 60, 300, 1800)
"""Seconds after each failed try, for posts and notices alike."""


class News(StrEnum):
    THREAD = "thread"
    """No message, but the thread that the others go in."""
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
    """Its clock has stood still since the bot left the server."""
    REMINDER = "reminder"
    TIME_UP = "time_up"
    DRAW = "draw"
    TAKEBACK = "takeback"
    DEADLINE = "deadline"
    """No message, but an edit of the last board, whose time has been given back."""
    ARCHIVE = "archive"
    """No message, but putting the thread away."""

    @property
    def is_offer(self) -> bool:
        return self in (News.DRAW, News.TAKEBACK)

    @property
    def is_upkeep(self) -> bool:
        """It is tried once, and never through an interaction."""
        return self in (News.DEADLINE, News.ARCHIVE)

    @property
    def can_wait(self) -> bool:
        return self is News.REMINDER or self.is_upkeep

    @property
    def has_board(self) -> bool:
        return not (self is News.THREAD or self.is_offer or self.is_upkeep)

    @property
    def changes_game(self) -> bool:
        return self.has_board and self not in (News.AGAIN, News.REMINDER, News.TIME_UP)


@dataclass(frozen=True, slots=True)
class Post:
    """A piece of news, with the board as it stood then."""

    game_id: int
    news: News
    side: Side | None
    """Whose doing it was. For a start, who was to move first."""
    revision: int
    move_count: int
    position: Position
    placed: int | None
    turn: Turn | None
    undone: tuple[Turn, ...] = ()
    """The moves that a take-back undoes, or would."""
    next_game_waits: bool = False
    """Whether whoever has just moved is to move in another game."""
    serial: int = 0
    nonce: str = ""
    attempts: int = 0
    due_at: int | None = None

    @classmethod
    def of(
        cls, game: Game, news: News, side: Side | None, turn: Turn | None, **more: Any
    ) -> "Post":
        board = game.revision, game.move_count, game.position, game.placed
        return cls(game.id, news, side, *board, turn, **more)

    def starts_clock_of(self, game: Game) -> bool:
        """A player's time begins when they can see the board. And if Discord could not even be
        told that their time was up, they may well have been unable to move."""
        return self.revision == game.revision and (
            self.news.changes_game or (self.news is News.TIME_UP and self.attempts > 0)
        )

    def as_it_stands(self, game: Game, now: int) -> "tuple[Game, Post] | None":
        """What to tell now. Moves and offers are told, however late; an old reminder is not."""
        if self.revision != game.revision:
            is_told = self.news.changes_game and self.news is not News.RESUMED
            return (game, self) if is_told or self.news.is_offer else None
        if self.news in (News.REMINDER, News.TIME_UP) and _has_fresh_clock(game, now):
            return None
        if self.starts_clock_of(game):
            news = News.REMINDER if self.news is News.TIME_UP else self.news
            return game.with_clock_started(now), replace(self, news=news)
        return None if self.news is News.REMINDER and game.out_of_time else (game, self)


def _has_fresh_clock(game: Game, now: int) -> bool:
    """Whether a late board has started the clock again since an alarm rang."""
    return game.clock.deadline - now > (game.terms.clock or 0) // 2
