"""Save, then speak: a change to a game is stored together with the post that tells of it."""

from bot.engine.board import Side
from bot.store import games, moves, posts
from bot.store.database import Session
from bot.store.games import Game
from bot.store.moves import Turn
from bot.store.posts import News, Post


async def announce(
    sql: Session, game: Game, news: News, side: Side | None, now: int, turn: Turn | None = None
) -> Game:
    """`side` says whose doing it was. The board shows `turn`, by default the game's last."""
    await games.save(sql, game)
    await posts.owe(sql, Post.of(game, news, side, turn or await moves.last_turn(sql, game)), now)
    return game
