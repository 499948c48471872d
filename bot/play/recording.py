"""A stored game as a record that can be saved, checked and replayed."""

from bot.engine.position_text import NO_TOUCH
from bot.engine.record import Record
from bot.play.options import CLOCKS
from bot.play.refusals import Reason, RefusalError
from bot.store import moves
from bot.store.database import Session
from bot.store.games import Game


async def record_of(sql: Session, game: Game) -> Record:
    if game.placing:
        raise RefusalError(Reason.NO_START_YET, game=game)
    terms = game.terms
    variants = [
        f"{terms.gold_blocks} against {terms.blue_blocks} blocks",
        "own start" if terms.start else None,
        None if terms.starts_from_position else f"{terms.setup} set-up",
        NO_TOUCH if terms.no_touch else None,
        *(f"{name} a move" for name, seconds in CLOCKS.items() if seconds == terms.clock),
        "unrated" if game.unrated else "rated",
    ]
    about = {
        "game": str(game.number),
        "gold": game.gold.name or "?",
        "blue": game.blue.name or "?",
        "variants": ", ".join(filter(None, variants)),
    }
    played = tuple(turn.move for turn in await moves.turns(sql, game))
    return Record(game.start, played, game.outcome, about)
