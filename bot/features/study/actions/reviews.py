"""Working out a finished game's review, and loading the mistakes that it found."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot import store
from bot.ai import review
from bot.ai.verdicts import Review, Verdict
from bot.engine import Move, Position
from bot.features.study import queries
from bot.features.study.actions.history import GameStep
from bot.model import Game, Turn
from bot.model.stored import stored_move
from bot.play import Reason, RefusalError, Request
from bot.play.games.fair_play import Guards, refuse_help
from bot.play.games.records import record_of
from bot.play.request import SECONDS_ONCE_DEFERRED

# With a worker to start and a plot to draw, the first opening stays within 12 seconds.
SECONDS_A_REVIEW = 10
_SECONDS_A_RETRY = 1


class Mistake(NamedTuple):
    """A move that a game's review found to be bad, or to miss a win."""

    game: Game
    number: int
    turn: Turn
    review: Review

    @property
    def verdict(self) -> Verdict:
        return self.review.verdict(self.number)

    @property
    def better(self) -> Move:
        return stored_move(self.turn.previous, self.verdict.better[0])

    def moves_of(self, line: Sequence[str]) -> list[Move]:
        """Parse moves in compact notation, played in turn from the position before the mistake."""
        position, moves = self.turn.previous, []
        for text in line:
            moves.append(stored_move(position, text))
            position = position.play(moves[-1])
        return moves


async def review_game(request: Request, game: Game) -> Review:
    """Return a finished game's review, computing and storing it if there is none yet."""
    if game.terms.start:
        await refuse_help(request.read, request, game.start)
    # Another request may have stored it while this one was queued.
    if stored := await queries.review(request.read, game):
        return stored
    record, hinted = await record_of(request, game), await queries.hints(request.read, game)
    search = partial(review.review, record, hinted)
    found = await request.services.workers.think(search, SECONDS_A_REVIEW)
    async with request.transaction(SECONDS_ONCE_DEFERRED) as tx:
        await queries.add_review(tx.sql, game, found)
        return await queries.review(tx.sql, game) or found


async def may_judge(request: Request, position: Position) -> bool:
    """Whether the computer's opinion of this position may be shown to the member.

    It may not if the position is like one in their running game against a person or in an unsolved
    daily puzzle, which they could have copied into another game to get hints.
    """
    return not (await Guards.load(request.read, request)).reason_against(position)


async def mistakes_to_retry(request: Request, game: Game, found: Review) -> list[int]:
    """Return the move numbers of the member's mistakes in order, or both sides' for a spectator.

    Those in positions where fair play forbids the computer's help are left out.
    """
    numbers = found.mistakes(game.side_of(request.member))
    turns, guards = (
        await store.moves.turns(request.read, game),
        await Guards.load(request.read, request),
    )
    return [each for each in numbers if not guards.reason_against(turns[each - 1].previous)]


async def mistake(request: Request, step: GameStep, found: Review) -> Mistake:
    game, number, turn = step
    if not (turn and found.is_reproached(number)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    await refuse_help(request.read, request, turn.previous)
    return Mistake(game, number, turn, found)


async def refute(request: Request, made: Mistake, move: Move) -> tuple[Move, ...]:
    """Judge a move tried in place of a mistake. Returns () if it is good.

    Otherwise it returns the move and the play expected after it, which shows why it is bad.
    """
    turns = await store.moves.turns(request.read, made.game)
    history = [turn.previous for turn in turns[: made.number - 1]]
    judge = partial(review.refute, made.turn.previous, history, move)
    return await request.services.workers.think(judge, _SECONDS_A_RETRY)
