"""The ladder of the computer's levels, and a member's next step on it."""

from dataclasses import replace

from bot.ai.levels import STYLES
from bot.engine.position_text import MOST_BLOCKS
from bot.model import Game, Terms
from bot.play import Request
from bot.play.ratings import standings

LEVELS = tuple(STYLES)


def level_after(beaten: set[str]) -> str:
    """The level above the highest of those that a member has beaten, or else the first or last."""
    highest = max(map(LEVELS.index, beaten), default=-1)
    return LEVELS[min(highest + 1, len(LEVELS) - 1)]


async def next_level(request: Request) -> str:
    """The level that the member gets if they name none."""
    return level_after(await standings.levels_beaten(request))


def is_won(game: Game) -> bool:
    """Whether this is a game against the computer that the member has won."""
    winner = game.outcome and game.outcome.winner
    return bool(game.terms.level and winner and game.player(winner).is_person)


def next_step(game: Game) -> Terms | None:
    """The terms that follow a win against the computer: one more block, or else the next level."""
    terms = game.terms
    if not (terms.level and is_won(game)) or terms.start:
        return None
    if (fewest := min(terms.gold_blocks, terms.blue_blocks)) < MOST_BLOCKS:
        return replace(terms, gold_blocks=fewest + 1, blue_blocks=fewest + 1)
    return None if terms.level == LEVELS[-1] else replace(terms, level=level_after({terms.level}))
