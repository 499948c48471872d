"""Choosing which player of a pair is Gold, and so moves first."""

from collections import defaultdict
from collections.abc import Sequence

from bot.features.tournaments.rules.tournament import FORFEIT, Pairing

_GOLD, _BLUE = 1, -1


class Colours:
    """The colours that each player has had so far. A bye or a forfeit gives no colour."""

    def __init__(self, pairings: Sequence[Pairing]) -> None:
        self._had: defaultdict[int, list[int]] = defaultdict(list)
        """Each seed's colours, the latest first."""
        for each in reversed(pairings):
            if each.blue is not None and each.how != FORFEIT:
                self._had[each.gold].append(_GOLD)
                self._had[each.blue].append(_BLUE)

    def pair(self, round_: int, one: int, other: int) -> Pairing:
        """Return the pairing of two seeds in a round, choosing which of them plays Gold.

        A player who must change colour does. Otherwise Gold goes to whoever has had it less, then
        to whoever was Blue when their colours last differed, and then to `one`.
        """
        gold, blue = sorted(
            (one, other),
            key=lambda seed: (self._forbidden(seed), sum(self._had[seed]), self._had[seed]),
        )
        return Pairing(round_, gold, blue)

    def must_have_same(self, one: int, other: int) -> bool:
        """Whether pairing these two would give one of them a colour that they may not have."""
        return self._forbidden(one) == self._forbidden(other) != 0

    def are_due_same(self, one: int, other: int) -> bool:
        """Whether both are due the same colour, to even out their colours or else to alternate."""
        return self._excess(one) * self._excess(other) > 0

    def _forbidden(self, seed: int) -> int:
        """Return the colour that a player has had twice running or twice more often, or else 0."""
        had = self._had[seed]
        for total in (sum(had), sum(had[:2])):
            if abs(total) >= 2:
                return _GOLD if total > 0 else _BLUE
        return 0

    def _excess(self, seed: int) -> int:
        return sum(self._had[seed]) or sum(self._had[seed][:1])
