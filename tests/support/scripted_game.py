"""A stored game, followed outside the bot, so that choosing a move never touches the database."""

import asyncio
from random import Random
from typing import NamedTuple

from bot.engine import Move, Position
from bot.engine.board import Side

# Short of the draw for too many moves without a score.
_MOST_MOVES = 95


class Turn(NamedTuple):
    side: Side
    move: Move
    position: Position
    """The one that the move leads to."""


class ScriptedGame:
    """Its moves never score, repeat a position or skip a turn, so the bot never ends it."""

    def __init__(self, game_id, number, where, players, start):
        self.id, self.number, self.where = game_id, number, where
        self.players, self.start = players, start
        self.played = []
        """The ids of the interactions that were answered with their move's board."""
        self._turns = []

    @property
    def is_over(self):
        return not self.plan(1)

    @property
    def player(self):
        """Whose turn it is."""
        return self.players[(len(self.played) + (self.start.turn is Side.BLUE)) % 2]

    def plan(self, count):
        """The next turns, as far as there are any. Ask early to keep the cost out of a timing."""
        wanted = min(len(self.played) + count, _MOST_MOVES)
        while len(self._turns) < wanted and (turn := self._choose()):
            self._turns.append(turn)
        return self._turns[len(self.played) : wanted]

    async def move(self, discord):
        """The interaction, and what became of it: played, busy, unanswered or refused.

        Unless it was played, the same move is the next to be tried.
        """
        move = str(self.plan(1)[0].move)
        asked = await discord.command(self.where, self.player, "move", move=move)
        if not (said := await asked.answered()):
            return asked, "unanswered"
        if f"played **{move}**" in said.text:
            self.played.append(asked.id)
            return asked, "played"
        # Either the bot or its database may be the one that is busy.
        return asked, "busy" if "busy" in said.text else "refused"

    async def tap(self, discord):
        """The next move by two presses. Returns once its board has arrived."""
        move, shown = self.plan(1)[0].move, discord.channels[self.where[1]]
        tip, boards = f"{self.id}:{len(self.played)}:{move.origin}:{move.tipped}", len(shown)
        assert await (await discord.press(self.where, self.player, f"tip:{tip}")).answered()
        asked = await discord.press(self.where, self.player, f"land:{tip}:{move.end}", private=True)
        async with asyncio.timeout(10):
            while len(shown) == boards:
                await asyncio.sleep(0.002)
        assert f"played **{move}**" in shown[-1].text
        self.played.append(asked.id)

    def _choose(self):
        seen = [self.start, *(turn.position for turn in self._turns)]
        moves = [move for move in seen[-1].legal_moves() if not move.scores]
        Random(self.id + len(seen)).shuffle(moves)
        for move in moves:
            after = seen[-1].play(move)
            if after.turn is not seen[-1].turn and after not in seen:
                return Turn(seen[-1].turn, move, after)
        return None
