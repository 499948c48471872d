"""The buttons that studying adds under a board."""

from bot.features.study.ui.hints import hint
from bot.features.study.ui.sharing import replay
from bot.features.study.ui.viewer import review
from bot.model import Game, Viewer
from bot.play import Services
from bot.ui.feature import BoardExtras
from bot.ui.messages import Catalogue


async def board_extras(
    _services: Services, say: Catalogue, _viewer: Viewer, game: Game
) -> BoardExtras:
    """Review and Replay once a game is over, and until then Hint against the computer."""
    gives_hints = game.terms.level and not game.placing
    controls = [review, replay] if game.outcome else [hint] if gives_hints else []
    return BoardExtras([each.button(say(f"button-{each.name}"), game.id) for each in controls])
