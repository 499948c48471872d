"""What a delay does to a post, and to the clock of the player who is waiting for it."""

from dataclasses import replace

from bot.play.clock import wound
from bot.play.finding import unchanged
from bot.store import games, posts
from bot.store.database import Database
from bot.store.games import Game
from bot.store.posts import News, Post

_RETRY_DELAYS = (5, 15, 60, 300, 1800)


def as_it_stands(game: Game, post: Post, now: int) -> tuple[Game, Post] | None:
    """What to tell now. Every move is told, however late; an overtaken reminder or offer is not."""
    if post.revision != game.revision:
        return (game, post) if post.news.changes_game or post.news is News.AGAIN else None
    if post.news in (News.REMINDER, News.TIME_UP) and _was_rewound(game, now):
        return None
    if game.timer and _restarts_clock(post):
        news = News.REMINDER if post.news is News.TIME_UP else post.news
        return wound(game, now), replace(post, news=news)
    return None if post.news is News.REMINDER and game.out_of_time else (game, post)


async def delivered(db: Database, game: Game, post: Post, message_id: int | None, now: int) -> None:
    async with db.transaction(game.server_id) as sql:
        await posts.settle(sql, post)
        if message_id and post.news.has_board:
            await games.set_board(sql, game, message_id)
        if message_id and _restarts_clock(post) and post.revision == game.revision:
            stored = await unchanged(sql, game)
            if stored and stored.timer:
                await games.save(sql, wound(stored, now))


async def failed(db: Database, server_id: int, game_id: int, now: int, *, for_good: bool) -> None:
    async with db.transaction(server_id) as sql:
        attempts = min((post.attempts for post in await posts.owed(sql, game_id)), default=0)
        retry = not for_good and attempts < len(_RETRY_DELAYS)
        await posts.put_off(sql, game_id, now + _RETRY_DELAYS[attempts] if retry else None)


def _restarts_clock(post: Post) -> bool:
    """A player's time begins when they can see the board. And if Discord could not even be told
    that their time was up, they may well have been unable to move."""
    return bool(post.attempts) and (post.news.changes_game or post.news is News.TIME_UP)


def _was_rewound(game: Game, now: int) -> bool:
    """Whether a late board has given the player a fresh clock since an alarm rang."""
    return game.timer is not None and game.timer.deadline - now > (game.terms.clock or 0) // 2
