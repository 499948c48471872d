"""A member's finished games, and one of them as it stood after any move."""

from typing import NamedTuple

from bot import store
from bot.engine import Position
from bot.features.study.actions.errors import StudyReason
from bot.model import Game, Member, Turn
from bot.model.rating import RatingChange
from bot.play import Reason, RefusalError, Request
from bot.play.games import lookup


class GameStep(NamedTuple):
    """A finished game as it stood after `number` moves."""

    game: Game
    number: int
    turn: Turn | None
    """The move that led here, or None at the start."""

    @property
    def position(self) -> Position:
        return self.turn.previous.play(self.turn.move) if self.turn else self.game.start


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


async def game_to_review(request: Request, game_id: int) -> Game:
    """Load a game for review. Refuse if it is still running, or ended during the set-up."""
    game = await lookup.any_game(request.read, request, game_id)
    if not game.outcome:
        raise RefusalError(StudyReason.NOT_OVER, game=game)
    if game.placing:
        raise RefusalError(StudyReason.NO_REVIEW, game=game)
    return game


async def step(request: Request, game_id: int, number: int) -> GameStep:
    game = await game_to_review(request, game_id)
    if number > game.move_count:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    return GameStep(game, number, await store.moves.turn(request.read, game, number))
