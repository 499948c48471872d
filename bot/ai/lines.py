"""Lines: the moves that the engine expects of both sides, from a move that it has searched."""

from bot.ai.budget import Budget
from bot.ai.evaluation import WON, moves_to_win
from bot.ai.levels import quicker_win
from bot.ai.search import Choice, Search
from bot.engine import Move
from bot.engine.outcome import QUIET_MOVE_LIMIT

# Further on, an estimate rests on too shallow a search to be worth showing.
_MOST_ESTIMATED = 6


def line_of(search: Search, choice: Choice, budget: Budget) -> tuple[Move, ...]:
    """Return the moves expected of both sides, beginning with the move that the search chose.

    There are at most six, except that a proved win or loss is followed to the end of the game.
    """
    if search.is_proof(choice.score):
        return _to_the_win(search, choice, budget)
    moves = [choice.move]
    while (
        len(moves) < _MOST_ESTIMATED and (search := search.after(moves[-1])).position.legal_moves()
    ):
        moves.append(search.run(budget.times(1 / _MOST_ESTIMATED)).move)
    return tuple(moves)


def _to_the_win(search: Search, choice: Choice, budget: Budget) -> tuple[Move, ...]:
    """Return both sides' moves from `choice`, a proved win or loss, to the end of the game.

    Each move's search may use the whole budget, but mostly finds its proof stored already.
    """
    moves, score = [choice.move], abs(choice.score)
    while (
        len(moves) < QUIET_MOVE_LIMIT and (search := search.after(moves[-1])).position.legal_moves()
    ):
        # The win is a turn nearer with each move, and a slower one would belie what was promised.
        score = min(score + 1, WON - 1)
        choice = search.run(budget, until=score)
        if 0 < choice.score < score:
            choice = quicker_win(search.position, choice, moves_to_win(score), budget)
        moves.append(choice.move)
        score = max(score, abs(choice.score))
    return tuple(moves)
