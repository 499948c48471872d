"""Registers the study commands with the bot, and adds their buttons under a board."""

from bot.features.study import ui
from bot.features.study.ui.hints import hint
from bot.features.study.ui.sharing import replay
from bot.features.study.ui.viewer import review
from bot.model import Game, Viewer
from bot.play import Services
from bot.ui.feature import BoardExtras, Feature
from bot.ui.messages import Catalogue


async def board_extras(_: Services, say: Catalogue, _viewer: Viewer, game: Game) -> BoardExtras:
    """Add Review and Replay under a finished game, and Hint under one against the computer."""
    gives_hints = game.terms.level and not game.placing
    controls = [review, replay] if game.outcome else [hint] if gives_hints else []
    return BoardExtras([each.button(say(f"button-{each.name}"), game.id) for each in controls])


FEATURE = Feature(ui=ui, board_extras=board_extras)
