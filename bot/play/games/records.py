"""A stored game as a record that can be saved, checked and replayed."""

from bot import store
from bot.engine import Position, Side
from bot.engine.outcome import QUIET_MOVE_LIMIT
from bot.engine.position_text import NO_TOUCH
from bot.engine.record import Record
from bot.model import COMPUTER_ID, Game, Member
from bot.play import Reason, RefusalError, Request
from bot.store.database import Session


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
        terms.clock_name and f"{terms.clock_name} {'clock' if terms.increment else 'a move'}",
        "unrated" if game.unrated else "rated",
    ]
    about = {
        "game": str(game.number),
        **{side.value: _name(game.player(side)) for side in Side},
        "variants": ", ".join(filter(None, variants)),
    }
    for feature in request.services.features:
        about |= await feature.game_headings(request.read, request.viewer, game) or {}
    played = tuple(turn.move for turn in await store.moves.turns(request.read, game))
    return Record(game.start, played, game.outcome, about)


async def history_of(sql: Session, game: Game) -> list[Position]:
    """The game's earlier positions, as far back as the draw rules look."""
    turns = await store.moves.turns(sql, game, after=game.move_count - QUIET_MOVE_LIMIT)
    return [turn.previous for turn in turns]


def _name(player: Member) -> str:
    return f"Computer ({player.name})" if player.id == COMPUTER_ID else player.label or "?"
