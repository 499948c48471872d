"""Fair play: the positions in which the bot refuses to show a member a good move."""

import re
from collections.abc import AsyncIterator
from enum import StrEnum

from bot import store
from bot.engine import Position, Side
from bot.engine.starts import mirror_blocks
from bot.model import Game, Member
from bot.play import Reason, RefusalError, Request
from bot.play.services import Guarded
from bot.store.database import Session

_Layout = frozenset[tuple[int, str]]
"""A position's blocks as text, each with its side, so that stored ones need not be parsed."""

_BLOCK = re.compile("[a-g][1-7][A-Z]{2}")
_CROWDED = 6


async def reason_not_to_help(
    sql: Session, request: Request, *positions: Position
) -> StrEnum | None:
    """Why the computer must not help the member in one of these positions, or None if it may.

    It must not near a position that a feature guards, or any of the member's games against people.
    """
    asked = {_layout(each) for position in positions for each in (position, _turned(position))}
    async for reason, guarded, fewest_shared in _guarded(sql, request):
        layouts = set(map(_layout, guarded))
        if any(_are_near(one, other, fewest_shared) for other in layouts for one in asked):
            return reason
    return None


async def refuse_help(sql: Session, request: Request, *positions: Position) -> None:
    """Refuse if the computer must not help the member in one of these positions."""
    if reason := await reason_not_to_help(sql, request, *positions):
        raise RefusalError(reason)


async def games_against_people(sql: Session, member: Member) -> list[Game]:
    """The member's running games in every server, but for those against the computer."""
    return [
        game
        for server_id in await store.members.servers_of(sql, member)
        for game in await store.games.running(sql, server_id, member)
        if not game.terms.level
    ]


async def _guarded(sql: Session, request: Request) -> AsyncIterator[Guarded]:
    for feature in request.services.features:
        if guarded := await feature.guarded_positions(sql, request.member, request.today):
            yield guarded
    for game in await games_against_people(sql, request.member):
        past = await store.moves.past(sql, game)
        yield Guarded(Reason.NEAR_A_GAME, [game.position, *past.positions])


def _turned(position: Position) -> Position:
    """The position as it looks from the other side of the board, with the colours exchanged."""
    return Position(mirror_blocks(position.blue), mirror_blocks(position.gold), Side.GOLD)


def _layout(position: Position | str) -> _Layout:
    sides = enumerate(str(position).split("/"))
    return frozenset((side, block) for side, blocks in sides for block in _BLOCK.findall(blocks))


def _are_near(one: _Layout, other: _Layout, fewest_shared: int) -> bool:
    """Whether two positions share all their blocks but one or, on a crowded board, all but two."""
    blocks, shared = max(len(one), len(other)), len(one & other)
    return shared >= fewest_shared and blocks - shared <= (2 if blocks >= _CROWDED else 1)
