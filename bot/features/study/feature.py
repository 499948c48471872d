"""Registers the study commands and their erasure, and adds their buttons under a board."""

from bot.features.study import queries, ui
from bot.features.study.actions import advice, boards
from bot.features.study.ui.analysis import try_moves
from bot.features.study.ui.hints import hint
from bot.features.study.ui.sharing import replay
from bot.features.study.ui.viewer import review
from bot.model import Game, Viewer
from bot.model.rating import Unrated
from bot.play import Services
from bot.ui.feature import BoardExtras, Feature
from bot.ui.messages import Catalogue


async def board_extras(_: Services, say: Catalogue, viewer: Viewer, game: Game) -> BoardExtras:
    """Add Review and Replay under a finished game, and Try moves and Hint under a running one."""
    if game.unrated is Unrated.FORFEIT:
        controls = []
    elif game.placing:
        controls = [replay] if game.outcome else []
    elif game.outcome:
        controls = [review, replay]
    else:
        gives_hints = game.terms.level and viewer.member in (None, game.mover)
        controls = [hint, try_moves] if gives_hints else [try_moves]
    return BoardExtras([each.button(say(f"button-{each.name}"), game.id) for each in controls])


FEATURE = Feature(
    ui=ui,
    jobs=[boards.ERASURE],
    erase_member=boards.erase_member,
    server_tables=queries.TABLES,
    guarded_positions=advice.tried_positions,
    board_extras=board_extras,
)
