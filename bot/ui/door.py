"""Who gets in: each interaction once, and no more at a time than can be answered in time."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.workers import BusyError

# A move costs about 10 ms, so the last of these is answered well within Discord's 3 seconds.
_MOST_UNANSWERED = 100
_REMEMBERED = 1000


class Door:
    def __init__(self) -> None:
        self.is_shut = False
        self._inside: set[discord.InteractionResponse] = set()
        self._seen: deque[int] = deque(maxlen=_REMEMBERED)

    def is_repeat(self, interaction: discord.Interaction) -> bool:
        """Discord may deliver an interaction twice. The first delivery has the answer in hand."""
        repeat = interaction.id in self._seen
        self._seen.append(interaction.id)
        return repeat

    @contextmanager
    def admit(self, interaction: discord.Interaction) -> Iterator[None]:
        if (
            self.is_shut
            or sum(not response.is_done() for response in self._inside) >= _MOST_UNANSWERED
        ):
            raise BusyError
        self._inside.add(interaction.response)
        try:
            yield
        finally:
            self._inside.discard(interaction.response)
