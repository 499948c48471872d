"""The actions of a server's admins, and the welcome to a new server."""

from collections.abc import Callable
from dataclasses import replace

from bot import store
from bot.engine import Ending, Outcome
from bot.model import Game, Member, Place, Server
from bot.model.post import GameVoided, SeasonEnded, Welcome
from bot.play import Reason, RefusalError, Request, Services, Transaction, activity, enqueue
from bot.play.games import lookup
from bot.play.games.lifecycle import end_game
from bot.play.ratings import ratings, standings

MOST_CHANNELS = 50


async def configure(request: Request, change: Callable[[Server], Server]) -> Server:
    async with request.transaction() as tx:
        await activity.note_play(tx)
        server = change(await store.servers.get(tx.sql, request.server.id))
        if len(server.channels) > MOST_CHANNELS:
            raise RefusalError(Reason.TOO_MANY_CHANNELS, most=MOST_CHANNELS)
        await store.servers.save(tx.sql, server)
    return server


async def end_season(request: Request, season: int) -> Server:
    """End a rating season: store its champions, enqueue the announcement, and begin the next.

    Refuses if `season` is over already, as on a second press.
    """
    async with request.transaction() as tx:
        server = await store.servers.get(tx.sql, request.server.id)
        if server.season != season:
            raise RefusalError(Reason.SEASON_OVER, season=server.season)
        await _crown(tx, server)
        place = Place(server.id, server.news_channel_id or request.place.channel_id)
        await enqueue(tx, place, SeasonEnded(server.id, season))
        await store.servers.save(tx.sql, server := replace(server, season=season + 1))
    return server


async def void(request: Request, number: int) -> Game:
    async with request.transaction() as tx:
        game = await lookup.numbered_game(tx.sql, request, number)
        if game.unrated or not game.outcome:
            raise RefusalError(Reason.NOTHING_TO_VOID, game=game, running=not game.outcome)
        await void_game(tx, request.server, game)
    return game


async def void_game(tx: Transaction, server: Server, game: Game) -> None:
    """Undo a finished game's effect on the ratings and on past champions, and announce that."""
    for season in await ratings.void(tx.sql, game) - {server.season}:
        await _crown(tx, replace(server, season=season))
    await enqueue(tx, game.place, GameVoided(game.id))


async def _crown(tx: Transaction, server: Server) -> None:
    top = await standings.podium(tx.sql, server.id, server.season)
    champions = [standing.member for standing, rank in top if rank == 1]
    await store.standings.set_champions(tx.sql, server, champions)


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


async def welcome(services: Services, server_id: int, channel_ids: list[int]) -> None:
    """Enqueue the welcome message in the first of these channels that allows games.

    A server that has been welcomed before gets none.
    """
    async with services.transaction(Place(server_id)) as tx:
        server = await store.servers.get(tx.sql, server_id)
        places = [
            place for id_ in channel_ids if server.allows_games_in(place := Place(server_id, id_))
        ]
        if places and not server.welcomed:
            await store.servers.save(tx.sql, replace(server, welcomed=True))
            await enqueue(tx, places[0], Welcome(server_id))
