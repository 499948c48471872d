"""Finding a game's board, posting it again, and moving a game whose channel is lost."""

from bot import store
from bot.model import Game, News, Update
from bot.model.post import OpenThread
from bot.play import Reason, RefusalError, Request
from bot.play.games import lookup
from bot.play.games.lifecycle import announce, relocate
from bot.play.games.limits import check_none_here


async def games_to_show(request: Request, number: int | None) -> list[Game]:
    """The games with this number that the member may see, or a refusal if there are none.

    With no number, it is the one game that a command in this channel most likely means. Each server
    counts its games from 1, so a member in a DM can have several with one number.
    """
    if not number:
        return [await lookup.likeliest_game(request.read, request)]
    server_ids = await request.servers_to_list(request.read)
    numbered = [await store.games.numbered(request.read, each, number) for each in server_ids]
    if found := [
        game for game in numbered if game and request.viewer.may_see(game.place, game.players)
    ]:
        return found
    raise RefusalError(Reason.NO_SUCH_GAME, number=str(number))


async def games_to_bring_here(request: Request, number: int | None) -> list[Game]:
    """The member's running games in other channels that asking for a board here may mean.

    The caller moves one of them here if its own channel can no longer be used. A `number` narrows
    them to that game.
    """
    here = request.place
    if not here.allows_posts:
        return []
    mine = await store.games.running(request.read, request.server.id, request.member)
    if number:
        mine = [game for game in mine if game.number == number]
    elif game := lookup.game_here(request, mine):
        mine = [game]
    elif here.parent_id and await store.games.running_in(request.read, here.channel_id):
        return []  # They are watching someone else's game, not looking for a home for their own.
    return [game for game in mine if not game.place.is_at(here)]


async def show_again(request: Request, game_id: int) -> Game:
    """Enqueue a new post of a running game's board, unless one is already waiting to be sent."""
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        rows = await store.outbox.of_subject(tx.sql, game.id)
        updates = [Update.load(row.fields) for row in rows if row.kind == Update.kind]
        if all(update.news.is_offer for update in updates):
            return await announce(tx, game, News.AGAIN, side)
        return game


async def move_here(request: Request, stranded: Game) -> Game:
    """Move a running game to the request's channel, and enqueue its board there.

    The caller has found that the game's own channel is deleted, locked or closed to the bot.
    """
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, stranded.id)
        if game.place != stranded.place:
            raise RefusalError(Reason.GAMES_ELSEWHERE, games=[game])
        request.refuse_unless_games_allowed()
        await check_none_here(tx.sql, request.place, request.member, game.player(side.other))
        for row in await store.outbox.of_subject(tx.sql, game.id):
            if row.kind == OpenThread.kind:
                await store.outbox.remove(tx.sql, row)
        game = await relocate(tx, game.next_revision(), request.place)
        return await announce(tx, game, News.MOVED, side)
