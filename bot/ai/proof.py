"""Forced wins, proved by trying every defence. The draw rules are left out, as in a puzzle."""

from bot.ai.budget import Budget, Meter
from bot.ai.distances import lower_bound
from bot.ai.tables import Pieces, army, moved, pieces_of
from bot.engine import Move, Position
from bot.engine.board import Mask, Side


class Prover:
    """Proves forced wins for one side. Lengths count only that side's moves, as in "win in 3"."""

    def __init__(self, side: Side, *, no_touch: bool, budget: Budget | None = None) -> None:
        """Set up the prover. Its methods raise OutOfBudgetError once `budget` is used up."""
        self._side, self._no_touch, self._meter = side, no_touch, Meter(budget or Budget())
        self._us, self._them = army(side), army(side.other)
        self._least = lower_bound()
        self._known: dict[tuple[Pieces, Pieces, int], bool] = {}

    def wins_within(self, position: Position, moves: int) -> bool:
        if position.winner:
            return position.winner is self._side
        ours, theirs = pieces_of(position, self._side), pieces_of(position, self._side.other)
        turn = self._we_move if position.turn is self._side else self._they_move
        return turn(ours, theirs, position.occupied, moves)

    def quickest(self, position: Position, most: int) -> int | None:
        return next((moves for moves in range(most + 1) if self.wins_within(position, moves)), None)

    def winning_moves(self, position: Position, moves: int) -> list[Move]:
        """List the first moves that force a win within `moves` moves."""
        legal = position.legal_moves()
        return [move for move in legal if self.wins_within(position.play(move), moves - 1)]

    def _we_move(self, ours: Pieces, theirs: Pieces, occupied: Mask, moves: int) -> bool:
        least = self._least
        spare = moves - sum(least[piece] for piece in ours)
        if spare < 0:
            return False
        if (known := self._known.get((ours, theirs, moves))) is not None:
            return known
        self._meter.count_node()

        barred = self._them.bars(theirs) if self._no_touch else 0
        # A line in which we have no legal move is no proof, so that "in 3" means three turns.
        won = self._known[ours, theirs, moves] = any(
            self._they_move(
                moved(ours, piece, option.after),
                theirs,
                occupied ^ self._us.square[piece] ^ option.end,
                moves - 1,
            )
            for piece in ours
            for option in self._us.options[piece]
            if least[option.after] - least[piece] < spare and option.is_open(occupied, barred)
        )
        return won

    def _they_move(self, ours: Pieces, theirs: Pieces, occupied: Mask, moves: int) -> bool:
        if not ours:
            return True
        barred = self._us.bars(ours) if self._no_touch else 0
        stuck = True
        for piece in theirs:
            for option in self._them.options[piece]:
                if option.is_open(occupied, barred):
                    stuck = False
                    after = moved(theirs, piece, option.after)
                    left = occupied ^ self._them.square[piece] ^ option.end
                    if not (after and self._we_move(ours, after, left, moves)):
                        return False
        return not stuck or self._we_move(ours, theirs, occupied, moves)
