"""/deblockle board and /deblockle games: finding a game again."""

import asyncio

from discord.app_commands import Range

from bot.play import showing
from bot.play.finding import game_to_show, meant_here, my_side, numbered_game
from bot.play.refusals import Reason, RefusalError
from bot.store import games, moves, standings
from bot.store.games import Game
from bot.store.posts import News, Post
from bot.ui.channels import is_stranded, missing_here, shuts_out, stops_posts
from bot.ui.message import Message
from bot.ui.messages.board import Audience, post_message
from bot.ui.messages.lists import games_message
from bot.ui.messages.permissions import permission_names
from bot.ui.visit import Visit


async def board(visit: Visit, game: Range[int, 1] | None = None) -> None:
    """A player brings the board back for everyone. An onlooker gets a private look."""
    request, sql = visit.request, visit.request.db.read
    mine = await games.running(sql, request.server_id, request.member)
    named = await numbered_game(sql, request, game) if game else meant_here(request, mine)
    if not named and request.parent_id and await games.running_in(sql, request.channel_id):
        mine = []  # They are watching someone else's game, not looking for a home for their own.
    meant = [each for each in mine if not named or each.id == named.id]
    if await _rescue(visit, [each for each in meant if each.channel_id != request.channel_id]):
        return

    shown = named or await game_to_show(sql, request)
    if shown.outcome or not shown.side_of(request.member):
        post = Post.of(shown, News.AGAIN, None, await moves.last_turn(sql, shown))
        audience = Audience(visit.say, text_board=visit.preferences.text_board, may_play=False)
        changes = await standings.changes(sql, shown.id)
        await visit.privately(post_message(audience, shown, post, changes))
        return
    shown = await showing.show_again(request, shown.id)
    receipt = Message(visit.say("saved", game=shown)) if visit.answered else None
    await visit.client.courier.answer(visit, shown, receipt)


async def my_games(visit: Visit) -> None:
    await turn_page(visit, 1)


async def turn_page(visit: Visit, page: int) -> None:
    request = visit.request
    running = await games.running(request.db.read, request.server_id, request.member)
    await visit.next_screen(games_message(visit.say, request.member, running, page))


async def _rescue(visit: Visit, elsewhere: list[Game]) -> bool:
    """Bring the first of these games that has lost its channel to this one, if any has."""
    if not elsewhere:
        return False
    await visit.take_time()
    lost = await asyncio.gather(*(is_stranded(visit.client, game) for game in elsewhere))
    if not any(lost):
        return False
    game = elsewhere[lost.index(True)]
    opponent = game.player(my_side(game, visit.request).other)
    if stops_posts(missing := missing_here(visit)):
        raise RefusalError(Reason.CANNOT_POST_HERE, missing=permission_names(visit.say, missing))
    if await shuts_out(visit, opponent):
        raise RefusalError(Reason.OPPONENT_CANNOT_SEE, opponent=opponent, game=game)
    game = await showing.move_here(visit.request, game)
    await visit.client.courier.answer(visit, game, Message(visit.say("moved-here", game=game)))
    return True
