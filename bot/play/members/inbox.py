"""A member's inbox: their running games, their challenges, and other games to watch."""

from typing import NamedTuple

from bot import store
from bot.model import Challenge, Game
from bot.play import Request
from bot.play.games import lookup

_MOST_TO_WATCH = 30


class Inbox(NamedTuple):
    my_move: list[Game]
    challenges: list[Challenge]
    their_move: list[Game]
    others: list[Game]


async def inbox_of(request: Request) -> Inbox:
    sql, me, waiting, latest = request.read, request.member, [], []
    mine = await lookup.my_running_games(sql, request)
    for server_id in await request.servers_to_list(request.read):
        waiting += await store.challenges.waiting_with(sql, server_id, me)
    waiting = [each for each in waiting if each.is_waiting(request.now)]
    if request.place.allows_posts:
        # A challenge that the member cannot see is one that they cannot answer.
        waiting = [
            each for each in waiting if request.viewer.may_see(each.place, [each.challenger])
        ]
        latest = await store.games.latest_running(
            sql, request.server.id, _MOST_TO_WATCH + len(mine)
        )
    return Inbox(
        _most_urgent_first([game for game in mine if game.mover == me]),
        sorted(waiting, key=lambda each: (each.challenger == me, each.expires_at)),
        [game for game in mine if game.mover != me],
        [game for game in latest if not game.side_of(me) and request.viewer.may_see(game.place)],
    )


async def awaiting_me(request: Request, but_id: int) -> list[Game]:
    mine = await store.games.running(request.read, request.server.id, request.member)
    others = [game for game in mine if game.id != but_id and request.place.can_post_to(game.place)]
    return _most_urgent_first([game for game in others if game.mover == request.member])


def _most_urgent_first(games: list[Game]) -> list[Game]:
    return sorted(games, key=lambda game: game.clock.deadline or float("inf"))
