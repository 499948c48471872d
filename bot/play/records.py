"""A stored game as a record that can be saved, checked and replayed."""

from bot import store
from bot.engine import Position
from bot.engine.outcome import QUIET_MOVE_LIMIT
from bot.engine.position_text import NO_TOUCH
from bot.engine.record import Record
from bot.model.game import Game
from bot.play import lookup
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.store.database import Session


async def finished_game(request: Request, game_id: int) -> Game:
    return await lookup.finished_game(request.read, request, game_id)


async def record_of(request: Request, game: Game) -> Record:
    # Blocks that were never placed lie as they were rolled, which is no secret once it is over.
    if game.placing and not game.outcome:
        raise RefusalError(Reason.NO_START_YET, game=game)
    terms = game.terms
    variants = [
        f"{terms.gold_blocks} against {terms.blue_blocks} blocks",
        "own start" if terms.start else None,
        None if terms.starts_from_position else f"{terms.setup} set-up",
        NO_TOUCH if terms.no_touch else None,
        f"{terms.clock_name} a move" if terms.clock_name else None,
        "unrated" if game.unrated else "rated",
    ]
    about = {
        "game": str(game.number),
        "gold": game.gold.label or "?",
        "blue": f"Computer ({terms.level})" if terms.level else game.blue.label or "?",
        "variants": ", ".join(filter(None, variants)),
    }
    played = tuple(turn.move for turn in await store.moves.turns(request.read, game))
    return Record(game.start, played, game.outcome, about)


async def history_of(sql: Session, game: Game) -> list[Position]:
    """The earlier positions, as far back as the draw rules look."""
    turns = await store.moves.turns(sql, game, after=game.move_count - QUIET_MOVE_LIMIT)
    return [turn.previous for turn in turns]
