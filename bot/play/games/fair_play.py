"""Fair play: the positions in which the bot refuses to show a member a good move."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from bot import store
from bot.engine import Position, Side
from bot.engine.starts import mirror_blocks
from bot.model import Game
from bot.play import Reason, RefusalError, Request
from bot.play.services import Guarded
from bot.store.database import Session

_Block = tuple[int, str]
_Layout = frozenset[_Block]
"""A position's blocks as text, each with its side, so that stored ones need not be parsed."""

_BLOCK = re.compile("[a-g][1-7][A-Z]{2}")
_CROWDED = 6


class Guards:
    """The positions in which the computer must not suggest moves to one member.

    They are every position so far of the member's running games against people, and any that a
    feature adds, such as a puzzle. `games` holds all the member's running games.
    """

    def __init__(self, games: list[Game], guarded: Iterable[Guarded]) -> None:
        self.games = games
        self._with_block: dict[_Block, list[tuple[_Layout, Guarded]]] = defaultdict(list)
        for each in guarded:
            for layout in set(map(_layout, each.positions)):
                for block in layout:
                    self._with_block[block].append((layout, each))

    @classmethod
    async def load(cls, sql: Session, request: Request) -> Self:
        member = request.member
        games = [
            game
            for server_id in await store.members.servers_of(sql, member)
            for game in await store.games.running(sql, server_id, member)
        ]
        guarded = [
            of_feature
            for feature in request.services.features
            if (of_feature := await feature.guarded_positions(sql, member, request.today))
        ]
        for game in games:
            if not game.terms.level:
                past = await store.moves.past(sql, game)
                guarded.append(Guarded(Reason.NEAR_A_GAME, [game.position, *past.positions]))
        return cls(games, guarded)

    def reason_against(self, *positions: Position) -> StrEnum | None:
        """The reason to refuse the computer's help in any of these positions, or None to allow it.

        Help is refused in a position that differs by at most a block or two from one in which the
        member must get none, even with the board turned round and the colours exchanged.
        """
        asked = {_layout(each) for position in positions for each in (position, _turned(position))}
        reasons = (
            guarded.reason
            for one in asked
            for block in one
            for other, guarded in self._with_block.get(block, ())
            if _are_near(one, other, guarded.fewest_shared)
        )
        return next(reasons, None)

    def refuse_near(self, *positions: Position) -> None:
        if reason := self.reason_against(*positions):
            raise RefusalError(reason)


async def refuse_help(sql: Session, request: Request, position: Position) -> None:
    """Refuse if the computer's advice in this position would let the member cheat.

    That is so if it is the same, or nearly, as a position of one of their running games against
    people, or as one that a feature protects, such as a puzzle.
    """
    (await Guards.load(sql, request)).refuse_near(position)


def _turned(position: Position) -> Position:
    """The position as it looks from the other side of the board, with the colours exchanged."""
    return Position(mirror_blocks(position.blue), mirror_blocks(position.gold), Side.GOLD)


def _layout(position: Position | str) -> _Layout:
    sides = enumerate(str(position).split("/"))
    return frozenset((side, block) for side, blocks in sides for block in _BLOCK.findall(blocks))


def _are_near(one: _Layout, other: _Layout, fewest_shared: int) -> bool:
    """Whether two positions differ in at most one block, or two if either has six or more.

    They must also have at least `fewest_shared` blocks in common.
    """
    blocks, shared = max(len(one), len(other)), len(one & other)
    return shared >= fewest_shared and blocks - shared <= (2 if blocks >= _CROWDED else 1)
