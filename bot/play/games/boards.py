"""Finding a board again, and bringing it back: where it was, or to a new channel."""

from dataclasses import replace

from bot import store
from bot.model.game import Game
from bot.model.post import News, Post
from bot.play.challenges import limits
from bot.play.errors import Reason, RefusalError
from bot.play.games import lookup
from bot.play.games.lifecycle import announce
from bot.play.games.posts import Report
from bot.play.request import Request


async def meant(request: Request, number: int | None) -> Game:
    """The game with this number, or else the likeliest."""
    if not number:
        return await lookup.likeliest_game(request.read, request)
    for server_id in await request.servers_in_view(request.read):
        game = await store.games.numbered(request.read, server_id, number)
        if game and lookup.may_see(request, game):
            return game
    if not request.takes_posts:
        raise RefusalError(Reason.FOR_ITS_PLAYERS)
    raise RefusalError(Reason.NO_SUCH_GAME, number=str(number))


async def meant_elsewhere(request: Request, number: int | None) -> list[Game]:
    """The member's games in other channels that they may be trying to bring to this one."""
    if not request.takes_posts:
        return []
    mine, here = (
        await store.games.running(request.read, request.server.id, request.member),
        request.place,
    )
    named = await meant(request, number) if number else lookup.meant_here(request, mine)
    if not named and here.parent_id and await store.games.running_in(request.read, here.channel_id):
        return []  # They are watching someone else's game, not looking for a home for their own.
    return [
        game for game in mine if (not named or game.id == named.id) and not game.place.is_at(here)
    ]


async def look_at(request: Request, game: Game) -> Report:
    post = Post.of(game, News.AGAIN, None, await store.moves.last_turn(request.read, game))
    return Report(game, post, await store.standings.changes(request.read, game.id))


async def show_again(request: Request, game_id: int) -> Game:
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        on_its_way = any(post.news.has_board for post in await store.posts.owed(tx.sql, game.id))
        return game if on_its_way else await announce(tx, game, News.AGAIN, side)


async def move_here(request: Request, stranded: Game) -> Game:
    """For a game whose channel the caller has found to be deleted, locked or closed to the bot."""
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, stranded.id)
        if game.place != stranded.place:
            raise RefusalError(Reason.GAMES_ELSEWHERE, games=[game])
        request.refuse_if_not_allowed_here()
        opponent = game.player(side.other)
        await limits.check_one_game_here(tx.sql, request.place, request.member, opponent)
        for post in await store.posts.owed(tx.sql, game.id):
            if post.news is News.THREAD:
                await store.posts.remove(tx.sql, post)
        game = replace(game.next_turn(), board_id=None, place=request.place)
        await store.games.save_place(tx.sql, game)
        return await announce(tx, game, News.MOVED, side)
