"""What the bot owes each game's channel, kept until Discord has it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from secrets import token_hex

from bot.engine import Position
from bot.engine.board import Side
from bot.store.database import Session
from bot.store.games import Game
from bot.store.moves import Turn, read_turn

# The sweep leaves a new post alone for this long, so that its own interaction can carry it.
HEAD_START = 5


class News(StrEnum):
    START = auto()
    MOVE = auto()
    END = auto()
    AGAIN = auto()
    PLACED = auto()
    SET_UP = auto()
    TAKEN_BACK = auto()
    MOVED = auto()
    REMINDER = auto()
    TIME_UP = auto()
    DRAW = auto()
    TAKEBACK = auto()

    @property
    def has_board(self) -> bool:
        return self not in (News.DRAW, News.TAKEBACK)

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
    serial: int = 0
    nonce: str = ""
    attempts: int = 0

    @classmethod
    def of(cls, game: Game, news: News, side: Side | None, turn: Turn | None) -> "Post":
        return cls(
            game.id, news, side, game.revision, game.move_count, game.position, game.placed, turn
        )


async def owe(sql: Session, post: Post, now: int) -> None:
    await sql(
        """
        INSERT INTO posts (game_id, serial, news, side, revision, move_count, position,
            placed, previous, move, nonce, attempts, due_at)
        VALUES (:id, (SELECT COALESCE(MAX(serial), 0) + 1 FROM posts WHERE game_id = :id), :news,
            :side, :revision, :move_count, :position, :placed, :previous, :move, :nonce, 0, :due_at)
        """,
        id=post.game_id,
        news=post.news,
        side=post.side,
        revision=post.revision,
        move_count=post.move_count,
        position=str(post.position),
        placed=post.placed,
        previous=post.turn and str(post.turn.previous),
        move=post.turn and str(post.turn.move),
        nonce=token_hex(12),
        due_at=now + HEAD_START,
    )


async def owed(sql: Session, game_id: int) -> list[Post]:
    rows = await sql("SELECT * FROM posts WHERE game_id = :id ORDER BY serial", id=game_id)
    return [
        Post(
            game_id=game_id,
            news=News(row["news"]),
            side=row["side"] and Side(row["side"]),
            revision=row["revision"],
            move_count=row["move_count"],
            position=Position.parse(row["position"]),
            placed=row["placed"],
            turn=row["move"] and read_turn(row["previous"], row["move"]),
            serial=row["serial"],
            nonce=row["nonce"],
            attempts=row["attempts"],
        )
        for row in rows
    ]


async def settle(sql: Session, post: Post) -> None:
    query = "DELETE FROM posts WHERE game_id = :id AND serial = :serial"
    await sql(query, id=post.game_id, serial=post.serial)


async def put_off(sql: Session, game_id: int, until: int | None) -> None:
    """Count a failed try. With no time, the posts wait for the game's next command or press."""
    query = "UPDATE posts SET attempts = attempts + 1, due_at = :until WHERE game_id = :id"
    await sql(query, id=game_id, until=until)


async def games_held_up(sql: Session, channel_id: int, user_id: int) -> list[int]:
    """The games with a post that has failed: those here, and the member's own in threads below."""
    rows = await sql(
        """
        SELECT DISTINCT game_id FROM posts CROSS JOIN games
        WHERE games.id = game_id AND attempts > 0
        AND (channel_id = :channel OR parent_id = :channel AND :user IN (gold_id, blue_id))
        """,
        channel=channel_id,
        user=user_id,
    )
    return [row["game_id"] for row in rows]


async def games_due(sql: Session, now: int) -> list[tuple[int, int]]:
    """The server and id of each game with a post that should be out by now."""
    rows = await sql(
        """
        SELECT DISTINCT server_id, game_id FROM posts JOIN games ON games.id = game_id
        WHERE posts.due_at <= :now
        """,
        now=now,
    )
    return [(row["server_id"], row["game_id"]) for row in rows]
