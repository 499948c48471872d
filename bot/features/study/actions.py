"""Computing hints and game reviews, and loading the moves and mistakes of finished games."""

from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from bot import store
from bot.ai import hints, review
from bot.ai.hints import Hint
from bot.ai.verdicts import Grade, Review, Verdict
from bot.engine import Move, Position
from bot.features.study import queries
from bot.model import Game, Member, Turn
from bot.model.rating import RatingChange
from bot.model.stored import stored_move
from bot.play import Reason, RefusalError
from bot.play.games import lookup
from bot.play.games.fair_play import reason_not_to_help, refuse_help
from bot.play.games.moves import game_to_tap
from bot.play.games.records import history_of, record_of
from bot.play.request import SECONDS_ONCE_DEFERRED, Request
from bot.store.database import update

_SECONDS_A_REVIEW = 12
_SECONDS_A_RETRY = _SECONDS_A_HINT = 1


class StudyReason(StrEnum):
    NO_HINTS_AGAINST_PEOPLE = auto()
    NOT_YOURS_TO_SHARE = auto()


class Step(NamedTuple):
    """A finished game as it stood after `number` moves."""

    game: Game
    number: int
    turn: Turn | None
    """The move that led here, or None at the start."""

    @property
    def position(self) -> Position:
        if self.turn:
            return self.turn.previous.play(self.turn.move)
        return self.game.placing.visible if self.game.placing else self.game.start


class Mistake(NamedTuple):
    game: Game
    number: int
    turn: Turn
    better: Move
    verdict: Verdict


async def finished_game_ids(request: Request, member: Member) -> list[int]:
    """Return the ids of a member's finished games that the requester may see, newest first."""
    server_ids = await request.servers_to_list(request.read)
    listed = await store.games.finished(request.read, server_ids, member)
    return [game.id for game in listed if request.viewer.may_see(game.place, game.players)]


async def with_rating_changes(
    request: Request, member: Member, game_ids: list[int]
) -> list[tuple[Game, RatingChange | None]]:
    """Load these games, newest first, each with the change that it made to the member's rating."""
    found = []
    for game in await store.games.with_ids(request.read, game_ids):
        side = None if game.unrated else game.side_of(member)
        changes = await store.standings.changes(request.read, game.id) if side else {}
        found.append((game, changes.get(side) if side else None))
    return found


async def step(request: Request, game_id: int, number: int) -> Step:
    game = await lookup.finished_game(request.read, request, game_id)
    if number > game.move_count:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    return Step(game, number, await store.moves.turn(request.read, game, number))


async def review_game(request: Request, game: Game) -> Review:
    """Return a finished game's review, computing and storing it if there is none yet."""
    if game.terms.start:
        await refuse_help(request.read, request, game.start, unrated_too=True)
    # Another request may have stored it while this one was queued.
    if stored := await queries.get(request.read, game.id):
        return stored
    search = partial(review.review, await record_of(request, game))
    found = await request.services.workers.think(search, _SECONDS_A_REVIEW)
    async with request.transaction(SECONDS_ONCE_DEFERRED) as tx:
        await queries.add(tx.sql, game.id, found)
        return await queries.get(tx.sql, game.id) or found


async def may_judge(request: Request, position: Position) -> bool:
    """Whether the engine's verdict on this position may be shown to the member.

    Otherwise they could get hints for a running game by copying its position into another game.
    """
    return not await reason_not_to_help(request.read, request, position, unrated_too=True)


async def mistakes_to_retry(request: Request, game: Game, found: Review) -> list[int]:
    """Return the move numbers of the member's worst mistakes, or both sides' for a spectator."""
    side, numbers = game.side_of(request.member), []
    for number in found.turning_points:
        turn = await store.moves.turn(request.read, game, number)
        if turn and side in (None, turn.previous.turn) and await may_judge(request, turn.previous):
            numbers.append(number)
    return numbers


async def mistake(request: Request, game_id: int, number: int) -> Mistake:
    game, _, turn = await step(request, game_id, number)
    found = await queries.get(request.read, game.id)
    if not (turn and found and (better := found.verdicts[number - 1].better)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    await refuse_help(request.read, request, turn.previous, unrated_too=True)
    return Mistake(
        game, number, turn, stored_move(turn.previous, better), found.verdicts[number - 1]
    )


async def is_as_good(request: Request, made: Mistake, move: Move) -> bool:
    """Whether the engine grades this move, tried in place of the mistake, as good or best."""
    turns = await store.moves.turns(request.read, made.game)
    history = [turn.previous for turn in turns[: made.number - 1]]
    judge = partial(review.grade_of, made.turn.previous, history, move)
    return await request.services.workers.think(judge, _SECONDS_A_RETRY) in (Grade.BEST, Grade.GOOD)


async def game_to_hint(request: Request, game_id: int | None) -> Game:
    game, _ = await lookup.my_game(request.read, request, game_id)
    if not game.terms.level:
        raise RefusalError(StudyReason.NO_HINTS_AGAINST_PEOPLE)
    game = await game_to_tap(request, game.id, game.revision)
    await refuse_help(request.read, request, game.position)
    return game


async def hint(request: Request, game: Game) -> Hint:
    if not game.helped:
        async with request.transaction() as tx:
            await update(tx.sql, "games", game.id, helped=1)
    search = partial(hints.hint, game.position, await history_of(request.read, game))
    return await request.services.workers.think(search, _SECONDS_A_HINT)
