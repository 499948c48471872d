"""Fair play: the positions in which the bot refuses to show a member a good move."""

import re
from collections.abc import AsyncIterator
from enum import StrEnum

from bot import store
from bot.engine import Position, Side
from bot.engine.starts import mirror_blocks
from bot.play import Reason, RefusalError, Request
from bot.play.services import Guarded
from bot.store.database import Session

_Layout = set[tuple[int, str]]
"""A position's blocks as text, each with its side, so that stored ones need not be parsed."""

_BLOCK = re.compile("[a-g][1-7][A-Z]{2}")
_CROWDED = 6


async def reason_not_to_help(
    sql: Session, request: Request, position: Position, *, unrated_too: bool = False
) -> StrEnum | None:
    """Why the computer must not help the member in this position, or None if it may.

    It must not near a position that a feature guards, or any of the member's running rated games.
    """
    turned = Position(mirror_blocks(position.blue), mirror_blocks(position.gold), Side.GOLD)
    mine = [_layout(position), _layout(turned)]
    async for reason, positions in _guarded(sql, request, unrated_too=unrated_too):
        if any(_are_near(one, other) for other in map(_layout, positions) for one in mine):
            return reason
    return None


async def refuse_help(
    sql: Session, request: Request, position: Position, *, unrated_too: bool = False
) -> None:
    """Refuse if the computer must not help the member in this position."""
    if reason := await reason_not_to_help(sql, request, position, unrated_too=unrated_too):
        raise RefusalError(reason)


async def _guarded(sql: Session, request: Request, *, unrated_too: bool) -> AsyncIterator[Guarded]:
    for feature in request.services.features:
        if guarded := await feature.guarded_positions(sql, request.member, request.today):
            yield guarded
    for server_id in await store.members.servers_of(sql, request.member):
        for game in await store.games.running(sql, server_id, request.member):
            if not (game.terms.level if unrated_too else game.unrated):
                past = await store.moves.past(sql, game)
                yield Guarded(Reason.RATED_POSITION, [game.position, *past.positions])


def _layout(position: Position | str) -> _Layout:
    sides = enumerate(str(position).split("/"))
    return {(side, block) for side, blocks in sides for block in _BLOCK.findall(blocks)}


def _are_near(one: _Layout, other: _Layout) -> bool:
    """Whether two positions share all their blocks but one or, on a crowded board, all but two."""
    blocks, shared = max(len(one), len(other)), len(one & other)
    return shared > 0 and blocks - shared <= (2 if blocks >= _CROWDED else 1)
