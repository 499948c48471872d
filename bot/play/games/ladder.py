"""The ladder of the computer's levels, and a member's next step on it."""

from dataclasses import replace

from bot.ai.levels import STYLES
from bot.engine.position_text import MOST_BLOCKS
from bot.model import Game, Terms
from bot.play import Request
from bot.play.ratings import standings

LEVELS = tuple(STYLES)


def level_after(beaten: set[str]) -> str:
    """The computer's level just above the hardest of these beaten ones.

    It is the easiest level if none is beaten, and the hardest once that itself is beaten.
    """
    highest = max(map(LEVELS.index, beaten), default=-1)
    return LEVELS[min(highest + 1, len(LEVELS) - 1)]


async def next_level(request: Request) -> str:
    """The computer's level for a member who names none: one above the hardest they have beaten."""
    return level_after(await standings.levels_beaten(request))


def is_won(game: Game) -> bool:
    """Whether this is a game against the computer that the member has won."""
    winner = game.outcome and game.outcome.winner
    return bool(game.terms.level and winner and game.player(winner).is_person)


def next_step(game: Game) -> Terms | None:
    """The terms of a harder game to offer a member who has just beaten the computer.

    Each side gets one more block or, at the most blocks, the computer goes up a level. It is None
    if the game was no such win, had a start of the member's own, or was the hardest there is.
    """
    terms = game.terms
    if not (terms.level and is_won(game)) or terms.start:
        return None
    if (fewest := min(terms.gold_blocks, terms.blue_blocks)) < MOST_BLOCKS:
        return replace(terms, gold_blocks=fewest + 1, blue_blocks=fewest + 1)
    return None if terms.level == LEVELS[-1] else replace(terms, level=level_after({terms.level}))
