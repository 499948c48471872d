"""Alpha-beta search with iterative deepening, until its budget is spent.

It prunes unlikely moves, so an ordinary score is an estimate. A decided score is still a proof: a
pruned move counts at its optimistic value, so a side is lost only when every move was tried.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.ai import endings
from bot.ai.budget import Budget, Meter, OutOfBudgetError
from bot.ai.evaluation import DECIDED, WON, Evaluation, tuned
from bot.ai.move_ordering import MoveOrdering, move_ordering
from bot.ai.tables import HOME, Option, Pieces, moved, pieces_of
from bot.engine import Move, Position
from bot.engine.board import Mask, Side
from bot.engine.outcome import QUIET_MOVE_LIMIT, REPETITIONS

_DRAW_IF_SEEN = REPETITIONS - 1

# How much a quiet move might gain beyond its static score, for each ply left after the reply.
_FUTILITY_MARGIN = 45


class Choice(NamedTuple):
    """The move that a search chose, its score, and how many turns ahead the search looked."""

    move: Move
    score: int
    """The move's score, from the side of the player who makes it."""
    depth: int


class _TableEntry(NamedTuple):
    depth: int
    at_least: int
    at_most: int
    best: Option | None


_Key = tuple[Pieces, Pieces, MoveOrdering]


class Search:
    """A search for a position's best move. `history` is the earlier positions, oldest first."""

    def __init__(
        self,
        position: Position,
        history: Sequence[Position] = (),
        *,
        evaluation: Evaluation | None = None,
        use_endings: bool = True,
    ) -> None:
        evaluation, no_touch = evaluation or tuned(), position.no_touch
        self.position, self._history, self._tempo = position, history, evaluation.tempo
        self._orderings = {
            side: move_ordering(side, evaluation, no_touch=no_touch) for side in Side
        }
        self._endings = endings.table(no_touch=no_touch) if use_endings else None
        self._table: dict[_Key, _TableEntry] = {}
        self._meter = Meter(Budget())

        # A position from before the last score cannot be repeated.
        blocks = position.occupied.bit_count()
        since_score = [old for old in history if old.occupied.bit_count() == blocks]
        self._quiet_moves = len(since_score)
        self._seen = Counter(self._key(old, old.turn) for old in [*since_score, position])
        self._near_repetition = max(self._seen.values()) >= _DRAW_IF_SEEN

    def run(
        self,
        budget: Budget,
        moves: Sequence[Move] = (),
        bonus: Mapping[Move, int] | None = None,
        until: int = WON,
    ) -> Choice:
        """Find the best of `moves` (by default, all legal moves), as deeply as `budget` allows.

        A move's entry in `bonus` is added to its score, unless that is a win or a loss. The search
        stops early once the best score is at least `until` or at most `-until`.
        """
        # The first depth always finishes, so that even a tiny budget gives a sensible move.
        limited, self._meter = Meter(budget), Meter(Budget())
        order = list(moves or self.position.legal_moves())
        choice = Choice(order[0], 0, 0)
        for depth in range(1, budget.depth + 1):
            best, before = -WON, choice
            try:
                for move in list(order):
                    extra = bonus[move] if bonus else 0
                    alpha = best - extra if abs(best) < DECIDED else best
                    score = self._root_score(move, depth, alpha)
                    score += extra if abs(score) < DECIDED else 0
                    if score > best:
                        best, choice = score, Choice(move, score, depth)
                        order.insert(0, order.pop(order.index(move)))
            except OutOfBudgetError:
                # The previous depth's best move was tried first, so any move that beat it is sound.
                # But if every move tried so far loses, play the unfinished one, which may not.
                if best < -DECIDED < before.score:
                    return before._replace(move=move)
                break
            if abs(best) >= min(until, WON - depth):
                break
            self._meter = limited
        return choice

    def after(self, move: Move) -> "Search":
        """Return a search of the position after a move, which shares this one's cache of results.

        It has the default evaluation and the endgame tables, whatever this search has.
        """
        search = Search(self.position.play(move), [*self._history, self.position])
        search._table = self._table
        return search

    def is_proof(self, score: int) -> bool:
        """Whether a score is a certain win or loss.

        It is not if a draw by repetition, or by too many moves without scoring, could come first.
        """
        in_time = self._quiet_moves + WON - abs(score) <= QUIET_MOVE_LIMIT
        return abs(score) > DECIDED and in_time and not self._near_repetition

    def _key(self, position: Position, side: Side) -> _Key:
        return pieces_of(position, side), pieces_of(position, side.other), self._orderings[side]

    def _root_score(self, move: Move, depth: int, alpha: int) -> int:
        side, after = self.position.turn, self.position.play(move)
        if after.winner:
            return WON - 1
        score = self._score_after(move, after, depth, alpha)
        # The table of endings knows nothing of this game's repetitions.
        if score > 0 and self._near_repetition and after.turn is not side:
            replies = map(after.play, after.legal_moves())
            if any(self._seen[self._key(each, each.turn)] >= _DRAW_IF_SEEN for each in replies):
                return 0
        return score

    def _score_after(self, move: Move, after: Position, depth: int, alpha: int) -> int:
        side, quiet = self.position.turn, 0 if move.scores else self._quiet_moves + 1
        child = *self._key(after, side.other), self._orderings[side], after.occupied, 1, quiet
        if (
            alpha > -WON
            and (score := -self._search(*child, depth - 1, -alpha - 1, -alpha)) <= alpha
        ):
            return score
        return -self._search(*child, depth - 1, -WON, -alpha)

    def _search(
        self,
        mine: Pieces,
        theirs: Pieces,
        us: MoveOrdering,
        them: MoveOrdering,
        occupied: Mask,
        ply: int,
        quiet: int,
        depth: int,
        alpha: int,
        beta: int,
    ) -> int:
        """Score a position for the side to move, by alpha-beta search `depth` turns ahead.

        The draw rules, the endgame table and cached results are tried before any move. `ply` counts
        the turns since the search's starting position, and `quiet` the moves since a block scored.
        """
        self._meter.count_node()
        key = mine, theirs, us
        seen = self._seen.get(key, 0)
        if quiet >= QUIET_MOVE_LIMIT or seen >= _DRAW_IF_SEEN:
            return 0
        if self._endings and len(mine) == len(theirs) == 1:
            turns = self._endings[mine[0] * HOME + theirs[0]]
            if not turns or quiet + turns > QUIET_MOVE_LIMIT:
                return 0
            return WON - ply - turns if turns % 2 else ply + turns - WON
        if depth <= 0:
            return us.static_score(mine, theirs) + self._tempo
        if depth == 1:
            static = us.static_score(mine, theirs)
            score, option = us.greedy_move(mine, theirs, occupied, static)
            return WON - ply - 1 if score == WON else (score if option else static) - self._tempo

        entry = self._table.get(key)
        if entry and entry.depth >= depth:
            if (score := _from_root(entry.at_least, ply)) >= beta:
                return score
            if (score := _from_root(entry.at_most, ply)) <= alpha:
                return score

        # A position repeated within the line being searched counts as a draw.
        self._seen[key] = _DRAW_IF_SEEN
        try:
            first = entry.best if entry else None
            node = mine, theirs, us, them, occupied, ply, quiet
            score, best = self._search_moves(*node, depth, alpha, beta, first)
        finally:
            if seen:
                self._seen[key] = seen
            else:
                self._seen.pop(key)
        kept = _from_root(score, -ply)
        bounds = kept if score > alpha else -2 * WON, kept if score < beta else 2 * WON
        self._table[key] = _TableEntry(depth, *bounds, best or first)
        return score

    def _search_moves(
        self,
        mine: Pieces,
        theirs: Pieces,
        us: MoveOrdering,
        them: MoveOrdering,
        occupied: Mask,
        ply: int,
        quiet: int,
        depth: int,
        alpha: int,
        beta: int,
        first: Option | None,
    ) -> tuple[int, Option | None]:
        """Search a position's moves, likeliest first, and return the best score and move."""
        candidates = us.candidates(mine, theirs, occupied, first)
        reply, wanted = them.greedy_move(theirs, mine, occupied, them.static_score(theirs, mine))
        if not candidates:
            skipped = theirs, mine, them, us, occupied, ply + 1, quiet
            return (-self._search(*skipped, depth, -beta, -alpha) if wanted else 0), None

        # Futility pruning: a move that leaves the opponent's best reply open can gain little.
        in_the_way = them.spoiling_squares(wanted)
        hope = self._tempo - reply + (depth - 2) * _FUTILITY_MARGIN if reply < WON else WON
        best, best_option = -WON, None
        for number, (gain, piece, option) in enumerate(candidates):
            scores = option.after == HOME
            changed = us.army.square[piece] ^ option.end
            urgent = not number or scores or (changed | option.end) & in_the_way
            if not urgent and hope + gain <= alpha:
                best = max(best, hope + gain)
                continue
            if not (after := moved(mine, piece, option.after)):
                return WON - ply - 1, option
            child = theirs, after, them, us, occupied ^ changed, ply + 1, 0 if scores else quiet + 1
            less = 0 if urgent else _reduction(number, depth)
            score = -self._search(*child, depth - 1 - less, -alpha - 1 if number else -beta, -alpha)
            if number and score > alpha and (less or score < beta):
                score = -self._search(*child, depth - 1, -beta, -alpha)
            best = max(best, score)
            if score > alpha:
                alpha, best_option = score, option
                if alpha >= beta:
                    break
        return best, best_option


def _reduction(number: int, depth: int) -> int:
    """Return by how many turns to shorten the search of a move that is late in the move order.

    `number` is its place in that order, from 0. The result is even, so the same side moves last.
    """
    if number < 3 or depth < 4:
        return 0
    return 2 if number < 10 or depth < 7 else 4


def _from_root(score: int, ply: int) -> int:
    """Move a won or lost position's score `ply` points towards zero. Other scores are unchanged.

    Such a score loses a point for each turn until the game ends. A cached one counts those turns
    from its own position, and the result counts them from the search's starting position, `ply`
    turns earlier. A negative `ply` converts the other way.
    """
    return score - ply if score > DECIDED else score + ply if score < -DECIDED else score
