"""What a server's admins can do."""

from collections.abc import Callable
from dataclasses import replace

from bot.engine.outcome import Ending, Outcome
from bot.play.ending import finish
from bot.play.finding import numbered_game
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import members, servers
from bot.store.games import Game
from bot.store.members import Member
from bot.store.servers import Server

MOST_CHANNELS = 50


async def configure(request: Request, change: Callable[[Server], Server]) -> Server:
    async with request.transaction(as_player=False) as sql:
        server = change(await servers.get(sql, request.server_id))
        if len(server.channels) > MOST_CHANNELS:
            raise RefusalError(Reason.TOO_MANY_CHANNELS, most=MOST_CHANNELS)
        await servers.save(sql, server)
    return server


async def end_season(request: Request, season: int) -> Server:
    """Naming the season makes a second press harmless."""

    def next_season(server: Server) -> Server:
        if server.season != season:
            raise RefusalError(Reason.SEASON_OVER, season=server.season)
        return replace(server, season=season + 1)

    return await configure(request, next_season)


async def call_off(request: Request, number: int) -> Game:
    async with request.transaction(as_player=False) as sql:
        game = await numbered_game(sql, request, number)
        if game.outcome:
            raise RefusalError(Reason.GAME_OVER, game=game)
        return await finish(sql, game, Outcome(Ending.CALLED_OFF), None, request.now)


async def hide(request: Request, member: Member, *, hidden: bool) -> None:
    async with request.transaction(as_player=False) as sql:
        await members.remember(sql, request.server_id, member)
        await members.set_hidden(sql, request.server_id, member, hidden=hidden)
