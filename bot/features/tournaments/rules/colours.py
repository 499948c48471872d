"""Choosing which player of a pair is Gold, and so moves first."""

from collections import Counter
from collections.abc import Sequence

from bot.features.tournaments.rules.tournament import Pairing


class Colours:
    def __init__(self, pairings: Sequence[Pairing]) -> None:
        self.lead: Counter[int] = Counter()
        """How many more games each seed has had as Gold than as Blue."""
        self._last: dict[int, int] = {}
        for each in pairings:
            if each.blue is not None:
                for seed, sign in ((each.gold, 1), (each.blue, -1)):
                    self.lead[seed] += sign
                    self._last[seed] = sign

    def pair(self, round_: int, one: int, other: int) -> Pairing:
        """Return the pairing of two seeds in a round, choosing which of them plays Gold.

        Gold goes to the one with fewer Gold games relative to Blue ones, then to the one who was
        Blue last time, and otherwise to `one`.
        """
        gold, blue = sorted(
            (one, other), key=lambda seed: (self.lead[seed], self._last.get(seed, 0))
        )
        return Pairing(round_, gold, blue)
