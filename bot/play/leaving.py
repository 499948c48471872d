"""A member who asks to be forgotten, and a server that removes the bot."""

from dataclasses import replace
from typing import NamedTuple

from bot.engine.outcome import Ending, Outcome
from bot.play.ending import finish
from bot.play.request import DAY, Request
from bot.store import challenges, clocks, erasure, games, servers
from bot.store.challenges import Challenge, State
from bot.store.database import Database
from bot.store.games import Game

KEPT_AFTER_LEAVING = 30 * DAY


class Closed(NamedTuple):
    games: list[Game]
    challenges: list[Challenge]


async def forget(request: Request) -> Closed:
    """Resign, withdraw and erase, in every server: one transaction for each."""
    member, now, closed = request.member, request.now, Closed([], [])
    for server_id in await erasure.servers_of(request.db.read, member.id):
        async with request.db.transaction(server_id) as sql:
            for game in await games.running(sql, server_id, member):
                side = game.side_of(member)
                assert side
                outcome = Outcome(Ending.RESIGNED, side.other)
                closed.games.append(await finish(sql, game, outcome, side, now))
            for waiting in await challenges.waiting_with(sql, server_id, member):
                state = State.CANCELLED if waiting.challenger == member else State.DECLINED
                closed.challenges.append(await challenges.close(sql, waiting, state, now))
            await erasure.erase_member(sql, server_id, member.id)
    async with request.db.transaction(request.server_id) as sql:
        await erasure.erase_preferences(sql, member.id)
    return closed


async def set_presence(db: Database, server_id: int, now: int, *, present: bool) -> None:
    """Nobody can move while the server is down or has removed the bot. That time is given back."""
    async with db.transaction(server_id) as sql:
        server = await servers.get(sql, server_id)
        if present and server.left_at is not None:
            await clocks.give_back_to_server(sql, server_id, now - server.left_at)
            await servers.save(sql, replace(server, left_at=None))
        elif not present and server.left_at is None:
            await servers.save(sql, replace(server, left_at=now))


async def erase_if_long_gone(db: Database, server_id: int, now: int) -> None:
    async with db.transaction(server_id) as sql:
        left_at = (await servers.get(sql, server_id)).left_at
        if left_at is not None and left_at <= now - KEPT_AFTER_LEAVING:
            await erasure.erase_server(sql, server_id)
