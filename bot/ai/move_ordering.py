"""Move generation, ordering and static scores for the search."""

from functools import cache, lru_cache
from operator import itemgetter

from bot.ai.evaluation import DECIDED, WON, Evaluation
from bot.ai.tables import HOME, Option, Piece, Pieces, army, moved
from bot.engine.board import Mask, Side


class MoveOrdering:
    """Lists, orders and scores one side's moves. Hot loops inline `Option.is_open` for speed."""

    def __init__(self, side: Side, evaluation: Evaluation, *, no_touch: bool) -> None:
        self.army, self._enemy = army(side), army(side.other)
        self._values, self._no_touch = evaluation.values, no_touch
        self._ranked = lru_cache(maxsize=None)(self._rank)

    def static_score(self, mine: Pieces, theirs: Pieces) -> int:
        my_values = self._values[len(mine)][len(theirs)]
        their_values = self._values[len(theirs)][len(mine)]
        score = 0
        for piece in mine:
            score += my_values[piece]
        for piece in theirs:
            score -= their_values[piece]
        return score

    def greedy_move(
        self, mine: Pieces, theirs: Pieces, occupied: Mask, static_score: int
    ) -> tuple[int, Option | None]:
        """Return the best score that one move can reach, looking no further, and that move.

        `static_score` is the position's score before the move. A winning move scores WON, and with
        no legal move the result is `(-WON, None)`.
        """
        values = self._values[len(mine)][len(theirs)]
        barred = self._enemy.bars(theirs) if self._no_touch else 0
        best, best_option = -WON, None
        for piece in mine:
            rest = static_score - values[piece]
            # Best first, so each piece needs only its first open option.
            for option in self._ranked(piece, len(mine), len(theirs)):
                watched, needed, detours, end, after, _ = option
                if after == HOME:
                    if len(mine) == 1:
                        return WON, option
                    if (scored := self.static_score(moved(mine, piece, HOME), theirs)) > best:
                        best, best_option = scored, option
                elif rest + values[after] <= best:
                    break
                elif (occupied & watched == needed and not end & barred) or (
                    detours and option.is_open(occupied, barred)
                ):
                    best, best_option = rest + values[after], option
                    break
        return best, best_option

    def candidates(
        self, mine: Pieces, theirs: Pieces, occupied: Mask, first: Option | None = None
    ) -> list[tuple[int, Piece, Option]]:
        """List the legal moves as (gain in value, piece, move), in the order to search them.

        `first` comes first, then the scoring moves, then the rest from the greatest gain.
        """
        values = self._values[len(mine)][len(theirs)]
        barred = self._enemy.bars(theirs) if self._no_touch else 0
        found = []
        for piece in mine:
            was = values[piece]
            for option in self.army.options[piece]:
                watched, needed, detours, end, after, _ = option
                if (occupied & watched == needed and not end & barred) or (
                    detours and not occupied & end and option.is_open(occupied, barred)
                ):
                    gain = DECIDED if after == HOME else values[after] - was
                    found.append((WON if option is first else gain, piece, option))
        found.sort(key=_GAIN, reverse=True)
        return found

    def spoiling_squares(self, option: Option | None) -> Mask:
        """Return the squares where a block's arrival or departure could make this move illegal.

        If `option` is None, the mask has every square.
        """
        if option is None:
            return -1
        touching = self._no_touch and option.after != HOME
        return option.watched | (self.army.beside[option.after] if touching else 0)

    def _rank(self, piece: Piece, mine: int, theirs: int) -> tuple[Option, ...]:
        values = self._values[mine][theirs]
        options = self.army.options[piece]
        return tuple(sorted(options, key=lambda o: -WON if o.after == HOME else -values[o.after]))


_GAIN = itemgetter(0)

move_ordering = cache(MoveOrdering)
