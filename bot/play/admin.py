"""What a server's admins can do."""

from collections.abc import Callable
from dataclasses import replace

from bot import store
from bot.engine.outcome import Ending, Outcome
from bot.model.game import Game
from bot.model.member import Member
from bot.model.server import Server
from bot.play import lookup
from bot.play.errors import Reason, RefusalError
from bot.play.games import end_game
from bot.play.request import Request

MOST_CHANNELS = 50


async def configure(request: Request, change: Callable[[Server], Server]) -> Server:
    async with request.transaction() as tx:
        server = change(await store.servers.get(tx.sql, request.server.id))
        if len(server.channels) > MOST_CHANNELS:
            raise RefusalError(Reason.TOO_MANY_CHANNELS, most=MOST_CHANNELS)
        await store.servers.save(tx.sql, server)
    return server


async def end_season(request: Request, season: int) -> Server:
    """Naming the season makes a second press harmless."""

    def next_season(server: Server) -> Server:
        if server.season != season:
            raise RefusalError(Reason.SEASON_OVER, season=server.season)
        return replace(server, season=season + 1)

    return await configure(request, next_season)


async def call_off(request: Request, number: int) -> Game:
    async with request.transaction() as tx:
        game = await lookup.numbered_game(tx.sql, request, number)
        if game.outcome:
            raise RefusalError(Reason.TOO_LATE_TO_CALL_OFF, game=game)
        return await end_game(tx, game, Outcome(Ending.CALLED_OFF), None)


async def hide(request: Request, member: Member, *, hidden: bool) -> None:
    async with request.transaction() as tx:
        await store.members.remember(tx.sql, request.server.id, member)
        await store.members.set_hidden(tx.sql, request.server.id, member, hidden=hidden)
