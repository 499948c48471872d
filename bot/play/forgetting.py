"""A member who asks to be forgotten."""

from typing import NamedTuple

from bot.engine.outcome import Ending, Outcome
from bot.play.ending import finish
from bot.play.request import Request
from bot.store import challenges, erasure, games, members
from bot.store.challenges import Challenge, State
from bot.store.games import Game


class Closed(NamedTuple):
    games: list[Game]
    challenges: list[Challenge]


async def forget(request: Request) -> Closed:
    """Resign, withdraw and erase, in every server: one transaction for each."""
    member, now, closed = request.member, request.now, Closed([], [])
    for server_id in await members.servers_of(request.db.read, member):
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
    await request.db.scrub()
    return closed
