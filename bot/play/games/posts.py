"""What delivery asks of `play`, and all that it tells: a post has arrived, or it has failed."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bot import store
from bot.engine.board import Side
from bot.model.clock import DAY, MINUTE, ClockState
from bot.model.game import Game
from bot.model.offer import Kind, Offer
from bot.model.place import Place, Shard
from bot.model.post import RETRY_DELAYS, News, Post
from bot.model.rating import RatingChange
from bot.model.server import Server
from bot.play.challenges import limits
from bot.play.errors import RefusalError
from bot.play.request import Request
from bot.play.services import NowDue, OfferLapsed, Services, Transaction
from bot.store.database import Session

_RESULT_WORTH_TELLING = 7 * DAY


class Report(NamedTuple):
    """A post, with all that it takes to word it."""

    game: Game
    post: Post
    rating_changes: dict[Side, RatingChange]
    offer: Offer | None = None


async def owed(services: Services, game_id: int) -> list[Post]:
    return await store.posts.owed(services.db.read, game_id)


async def due(services: Services, shards: Collection[Shard], limit: int) -> dict[Place, int]:
    """For each channel, a game whose posts should go there next."""
    return await store.posts.due(services.db.read, shards, services.now(), limit)


async def failed_near(request: Request) -> list[int]:
    since = request.now - _RESULT_WORTH_TELLING
    return await store.posts.failed_near(request.read, request.place, request.member, since)


async def game_of(services: Services, game_id: int) -> Game | None:
    return await store.games.get(services.db.read, game_id)


async def report_of(services: Services, game: Game, post: Post) -> Report | None:
    """None if the post has been overtaken, or is no message."""
    if post.news is News.THREAD or not (told := post.as_it_stands(game, services.now())):
        return None
    sql = services.db.read
    if post.news.is_offer:
        return Report(game, post, {}, await _offer_of(sql, game, post))
    if post.news is News.DEADLINE:
        return Report(
            game, Post.of(game, post.news, None, await store.moves.last_turn(sql, game)), {}
        )
    changes = await store.standings.changes(sql, game.id) if game.outcome else {}
    return Report(*told, changes)


async def server_of(services: Services, server_id: int) -> Server:
    return await store.servers.get(services.db.read, server_id)


async def arrived(services: Services, sent: Game, post: Post, message_id: int | None) -> None:
    """`sent` is the game as it was when the post went."""
    async with services.transaction(sent.place) as tx:
        await store.posts.remove(tx.sql, post)
        game = await store.games.get(tx.sql, sent.id)
        if game and post.news.is_offer:
            offer = (await _offer_of(tx.sql, game, post))._replace(message_id=message_id)
            if offer.is_open:
                await store.offers.save(tx.sql, game, offer)
            else:
                tx.events.append(OfferLapsed(game, offer))
        elif game and post.news.has_board and game.place == sent.place:
            await _board_arrived(tx, replace(game, board_id=message_id), post)


async def _board_arrived(tx: Transaction, game: Game, post: Post) -> None:
    if starts_clock := post.starts_clock_of(game):
        game = game.with_clock_started(tx.now)
        # A later alarm is found in time by the scheduler's own rounds.
        if 0 < game.clock.alarm_at < tx.now + MINUTE:
            tx.events.append(NowDue())
    await store.games.save_arrival(tx.sql, game, starts_clock=starts_clock)


async def drop(services: Services, game: Game, post: Post) -> None:
    async with services.transaction(game.place) as tx:
        await store.posts.remove(tx.sql, post)


async def failed(services: Services, sent: Game, *, for_good: bool) -> None:
    """After the last try the place counts as shut. The clock then runs, or the game never ends."""
    async with services.transaction(sent.place) as tx:
        game = await store.games.get(tx.sql, sent.id)
        if not game or game.place != sent.place:
            return
        owed = await store.posts.owed(tx.sql, game.id)
        if not for_good and all(post.attempts and (post.due_at or 0) > tx.now for post in owed):
            return  # Someone's command brought this try forward, so it uses up none.
        attempts = min((post.attempts for post in owed), default=0)
        retry = not for_good and attempts < len(RETRY_DELAYS)
        retry_at = tx.now + RETRY_DELAYS[attempts] if retry else None
        await store.posts.put_off(tx.sql, game.id, retry_at)
        if game.clock.state is ClockState.WAITING and not retry:
            await store.games.save(tx.sql, game.with_board_undelivered(tx.now))
    services.timer.wake()


async def hold(services: Services, place: Place, game_id: int) -> None:
    """Where the bot cannot post, a game's posts wait for its next command or press."""
    async with services.transaction(place) as tx:
        await store.posts.hold(tx.sql, game_id)
        if (
            game := await store.games.get(tx.sql, game_id)
        ) and game.clock.state is ClockState.WAITING:
            await store.games.save(tx.sql, game.with_board_undelivered(tx.now))


async def thread_opened(services: Services, sent: Game, post: Post, thread_id: int) -> None:
    """For a thread with no message of its own, whose id only Discord could tell."""
    async with services.transaction(sent.place) as tx:
        await store.posts.remove(tx.sql, post)
        if (game := await store.games.get(tx.sql, sent.id)) and game.place == sent.place:
            await store.games.save_place(tx.sql, replace(game, place=game.place.thread(thread_id)))
            for feature in services.features:
                await feature.on_game_moved(tx, game)


async def thread_refused(services: Services, sent: Game) -> None:
    """Play in the channel above. If a player has a game there already, this one stays where it is,
    like any whose thread is gone."""
    async with services.transaction(sent.place) as tx:
        game = await store.games.get(tx.sql, sent.id)
        if not (game and game.place == sent.place and game.place.parent_id):
            return
        above = Place(game.place.server_id, game.place.parent_id)
        try:
            await limits.check_one_game_here(tx.sql, above, game.gold, game.blue)
        except RefusalError:
            return
        await store.games.save_place(tx.sql, replace(game, place=above))


async def _offer_of(sql: Session, game: Game, post: Post) -> Offer:
    assert post.side
    told = Offer(Kind(post.news), post.side, post.revision, is_open=False)
    latest = (await store.offers.of_game(sql, game)).get((told.kind, told.side))
    return latest if latest and latest.revision == told.revision else told
