"""The positions in which the bot will not show a member what to do. This only deters."""

import asyncio
import re
from collections.abc import Iterable

from bot import store
from bot.engine import Position
from bot.engine.board import Side
from bot.engine.starts import mirror_blocks
from bot.features.puzzles import store as puzzles_store
from bot.features.puzzles.attempt import open_days
from bot.features.puzzles.rules import puzzle_of
from bot.model.game import Game
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.store.database import Session

_Layout = set[tuple[int, str]]
"""A position's blocks as text, each with its side, so that stored ones need not be parsed."""

_BLOCK = re.compile("[a-g][1-7][A-Z]{2}")
_CROWDED = 6


async def off_limits(
    sql: Session, request: Request, position: Position, *, unrated_too: bool = False
) -> Reason | None:
    """Near an open puzzle, or any position of the member's running rated games in any server,
    from either side of the board."""
    turned = Position(mirror_blocks(position.blue), mirror_blocks(position.gold), Side.GOLD)
    mine = [_layout(position), _layout(turned)]

    def is_near(positions: Iterable[Position | str]) -> bool:
        return any(_are_near(one, other) for other in map(_layout, positions) for one in mine)

    days, member = open_days(request.today), request.member
    if is_near(puzzle_of(day).position for day in days):
        return Reason.OPEN_PUZZLE
    for server_id in await store.members.servers_of(sql, member):
        attempts = [await puzzles_store.get(sql, server_id, member, day) for day in days]
        if is_near(attempt.position for attempt in attempts if attempt):
            return Reason.OPEN_PUZZLE
        for game in await store.games.running(sql, server_id, member):
            is_guarded = not game.terms.level if unrated_too else not game.unrated
            if is_guarded and is_near(await _positions_of(sql, game)):
                return Reason.RATED_POSITION
    return None


async def refuse_help(
    sql: Session, request: Request, position: Position, *, unrated_too: bool = False
) -> None:
    if reason := await off_limits(sql, request, position, unrated_too=unrated_too):
        raise RefusalError(reason)


async def _positions_of(sql: Session, game: Game) -> list[Position | str]:
    # A member can have many long games, and SQLite's reads do not give way by themselves.
    await asyncio.sleep(0)
    return [game.position, *(await store.moves.past(sql, game)).positions]


def _layout(position: Position | str) -> _Layout:
    sides = enumerate(str(position).split("/"))
    return {(side, block) for side, blocks in sides for block in _BLOCK.findall(blocks)}


def _are_near(one: _Layout, other: _Layout) -> bool:
    """All blocks but one are the same, or on a crowded board all but two."""
    blocks, shared = max(len(one), len(other)), len(one & other)
    return shared > 0 and blocks - shared <= (2 if blocks >= _CROWDED else 1)
