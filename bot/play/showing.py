"""Bringing a board back, where it was or in a new channel."""

from dataclasses import replace

from bot.play.announcing import announce
from bot.play.challenging import refuse_second_game
from bot.play.clock import next_turn
from bot.play.finding import pressed_game
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import posts
from bot.store.games import Game
from bot.store.posts import News


async def show_again(request: Request, game_id: int) -> Game:
    async with request.transaction() as sql:
        game, side = await pressed_game(sql, request, game_id)
        on_its_way = any(post.news.has_board for post in await posts.owed(sql, game.id))
        return game if on_its_way else await announce(sql, game, News.AGAIN, side, request.now)


async def move_here(request: Request, stranded: Game) -> Game:
    """For a game whose channel the caller has found to be deleted, locked or closed to the bot."""
    async with request.transaction() as sql:
        game, side = await pressed_game(sql, request, stranded.id)
        if game.channel_id != stranded.channel_id:
            raise RefusalError(Reason.GAMES_ELSEWHERE, games=[game])
        request.refuse_if_not_allowed_here()
        await refuse_second_game(sql, request, game.player(side.other))
        game = replace(
            game, board_id=None, channel_id=request.channel_id, parent_id=request.parent_id
        )
        return await announce(sql, next_turn(game, request.now), News.MOVED, side, request.now)
