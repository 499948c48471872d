"""Alpha-beta that deepens until its budget is spent.

It skims unlikely moves, so an ordinary score is an opinion. A decided score is still a proof:
a skimmed move counts at its hoped-for value, so a side is lost only when every move was tried.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.ai import endings
from bot.ai.budget import Budget, Meter, SpentError
from bot.ai.evaluation import DECIDED, WON, Evaluation, tuned
from bot.ai.move_ordering import MoveOrdering, move_ordering
from bot.ai.tables import HOME, Option, Pieces, moved, pieces_of
from bot.engine import Move, Position
from bot.engine.board import Mask, Side
from bot.engine.outcome import QUIET_MOVE_LIMIT, REPETITIONS

_STOOD_ENOUGH = REPETITIONS - 1

# How much more than meets the eye a quiet move might gain, for each ply left after the reply.
_MARGIN = 45


class Verdict(NamedTuple):
    move: Move
    score: int
    """For the player to move."""
    depth: int


class _Known(NamedTuple):
    depth: int
    at_least: int
    at_most: int
    best: Option | None


_Key = tuple[Pieces, Pieces, MoveOrdering]


class Search:
    """One position's search. `history` is the game's earlier positions, oldest first."""

    def __init__(
        self,
        position: Position,
        history: Sequence[Position] = (),
        *,
        evaluation: Evaluation | None = None,
        use_endings: bool = True,
    ) -> None:
        evaluation, no_touch = evaluation or tuned(), position.no_touch
        self._position, self._tempo = position, evaluation.tempo
        self._orderings = {
            side: move_ordering(side, evaluation, no_touch=no_touch) for side in Side
        }
        self._endings = endings.table(no_touch=no_touch) if use_endings else None
        self._known: dict[_Key, _Known] = {}
        self._meter = Meter(Budget())

        # Nothing from before the last score can come back.
        blocks = position.occupied.bit_count()
        since_score = [old for old in history if old.occupied.bit_count() == blocks]
        self._quiet_moves = len(since_score)
        self._stood = Counter(self._key(old, old.turn) for old in [*since_score, position])
        self._near_repetition = max(self._stood.values()) >= _STOOD_ENOUGH

    def run(
        self, budget: Budget, moves: Sequence[Move] = (), bonus: Mapping[Move, int] | None = None
    ) -> Verdict:
        """The best of these moves, by default of all. `bonus` is how a weak level misjudges."""
        # The first depth always finishes, so that there is a move worth the name.
        limited, self._meter = Meter(budget), Meter(Budget())
        order = list(moves or self._position.legal_moves())
        verdict = Verdict(order[0], 0, 0)
        for depth in range(1, budget.depth + 1):
            best, before = -WON, verdict
            try:
                for move in list(order):
                    extra = bonus[move] if bonus else 0
                    score = self._try(move, depth, best - extra if abs(best) < DECIDED else best)
                    score += extra if abs(score) < DECIDED else 0
                    if score > best:
                        best, verdict = score, Verdict(move, score, depth)
                        order.insert(0, order.pop(order.index(move)))
            except SpentError:
                # The last depth's best went first, so whatever beat it can be trusted. But if all
                # that were tried lose, the one that was being tried may not.
                if best < -DECIDED < before.score:
                    return before._replace(move=move)
                break
            if WON - abs(best) <= depth:
                break
            self._meter = limited
        return verdict

    def is_proof(self, score: int) -> bool:
        """Whether a score is decided, with no draw rule near enough to upset it."""
        in_time = self._quiet_moves + WON - abs(score) <= QUIET_MOVE_LIMIT
        return abs(score) > DECIDED and in_time and not self._near_repetition

    def _key(self, position: Position, side: Side) -> _Key:
        return pieces_of(position, side), pieces_of(position, side.other), self._orderings[side]

    def _try(self, move: Move, depth: int, alpha: int) -> int:
        side, after = self._position.turn, self._position.play(move)
        if after.winner:
            return WON - 1
        score = self._score_after(move, after, depth, alpha)
        # The table of endings knows nothing of this game's repetitions.
        if score > 0 and self._near_repetition and after.turn is not side:
            replies = map(after.play, after.legal_moves())
            if any(self._stood[self._key(each, each.turn)] >= _STOOD_ENOUGH for each in replies):
                return 0
        return score

    def _score_after(self, move: Move, after: Position, depth: int, alpha: int) -> int:
        side, quiet = self._position.turn, 0 if move.scores else self._quiet_moves + 1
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
        """Everything that settles a position without trying its moves one by one.

        `ply` counts turns from the root, and `quiet` moves since the last score.
        """
        self._meter.count_node()
        key = mine, theirs, us
        stood = self._stood.get(key, 0)
        if quiet >= QUIET_MOVE_LIMIT or stood >= _STOOD_ENOUGH:
            return 0
        if self._endings and len(mine) == len(theirs) == 1:
            turns = self._endings[mine[0] * HOME + theirs[0]]
            if not turns or quiet + turns > QUIET_MOVE_LIMIT:
                return 0
            return WON - ply - turns if turns % 2 else ply + turns - WON
        if depth <= 0:
            return us.standing(mine, theirs) + self._tempo
        if depth == 1:
            standing = us.standing(mine, theirs)
            score, option = us.greediest(mine, theirs, occupied, standing)
            return WON - ply - 1 if score == WON else (score if option else standing) - self._tempo

        known = self._known.get(key)
        if known and known.depth >= depth:
            if (score := _from_root(known.at_least, ply)) >= beta:
                return score
            if (score := _from_root(known.at_most, ply)) <= alpha:
                return score

        # Coming back to a position on this very line is as good as a draw.
        self._stood[key] = _STOOD_ENOUGH
        try:
            first = known.best if known else None
            node = mine, theirs, us, them, occupied, ply, quiet
            score, best = self._branch(*node, depth, alpha, beta, first)
        finally:
            if stood:
                self._stood[key] = stood
            else:
                self._stood.pop(key)
        kept = _from_root(score, -ply)
        bounds = kept if score > alpha else -2 * WON, kept if score < beta else 2 * WON
        self._known[key] = _Known(depth, *bounds, best or first)
        return score

    def _branch(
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
        """Try the moves, likeliest first."""
        candidates = us.candidates(mine, theirs, occupied, first)
        reply, wanted = them.greediest(theirs, mine, occupied, them.standing(theirs, mine))
        if not candidates:
            skipped = theirs, mine, them, us, occupied, ply + 1, quiet
            return (-self._search(*skipped, depth, -beta, -alpha) if wanted else 0), None

        # A move that leaves the opponent's favourite reply open can hope for little but its gain.
        in_the_way = them.in_the_way_of(wanted)
        hope = self._tempo - reply + (depth - 2) * _MARGIN if reply < WON else WON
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
    """Late moves get a shallow look first: by pairs of plies, to keep whose move comes last."""
    if number < 3 or depth < 4:
        return 0
    return 2 if number < 10 or depth < 7 else 4


def _from_root(score: int, ply: int) -> int:
    """What is known counts a win's turns from its own position, and the search from the root."""
    return score - ply if score > DECIDED else score + ply if score < -DECIDED else score
