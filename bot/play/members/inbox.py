"""A member's inbox: their games, offers and challenges, and others' games and open challenges."""

from typing import NamedTuple

from bot import store
from bot.model import Challenge, Game
from bot.model.offer import Offer
from bot.play import Request
from bot.play.challenges import answering
from bot.play.games import lookup

_MOST_TO_WATCH = 30


class Inbox(NamedTuple):
    my_move: list[Game]
    offers: list[tuple[Game, Offer]]
    """The open draw offers and take-back requests in the member's games, by either player."""
    challenges: list[Challenge]
    their_move: list[Game]
    open_challenges: list[Challenge]
    others: list[Game]


async def inbox_of(request: Request) -> Inbox:
    sql, me, latest = request.read, request.member, []
    mine = await lookup.my_running_games(sql, request)
    if request.place.allows_posts:
        latest = await store.games.latest_running(
            sql, request.server.id, _MOST_TO_WATCH + len(mine)
        )
    return Inbox(
        _most_urgent_first([game for game in mine if game.mover == me]),
        [
            (game, offer)
            for game in mine
            if game.has_offer
            for offer in (await store.offers.of_game(sql, game)).values()
            if offer.is_open
        ],
        await _my_challenges(request),
        [game for game in mine if game.mover != me],
        await answering.open_to_me(sql, request),
        [game for game in latest if not game.side_of(me) and request.viewer.may_see(game.place)],
    )


async def _my_challenges(request: Request) -> list[Challenge]:
    """The waiting challenges to the member and then those from them, the first to expire first."""
    sql, me, waiting = request.read, request.member, []
    for server_id in await request.servers_to_list(sql):
        waiting += await store.challenges.waiting_with(sql, server_id, me)
    blocked = await store.blocked_members.blocked_by(sql, me) if waiting else []
    waiting = [c for c in waiting if c.is_waiting(request.now) and c.challenger not in blocked]
    if request.place.allows_posts:
        # A challenge that the member cannot see is one that they cannot answer.
        waiting = [
            each for each in waiting if request.viewer.may_see(each.place, [each.challenger])
        ]
    return sorted(waiting, key=lambda each: (each.challenger == me, each.expires_at))


async def awaiting_me(request: Request, but_id: int) -> list[Game]:
    mine = await store.games.running(request.read, request.server.id, request.member)
    others = [game for game in mine if game.id != but_id and request.place.can_post_to(game.place)]
    return _most_urgent_first([game for game in others if game.mover == request.member])


def _most_urgent_first(games: list[Game]) -> list[Game]:
    return sorted(games, key=lambda game: game.urgency)
