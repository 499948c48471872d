"""The caption of a replay GIF."""

from bot.engine import Outcome, Side
from bot.ui.messages.catalogue import Catalogue
from renderer import can_write

_LONGEST_NAME = 32


def caption(
    say: Catalogue, names: dict[Side, str], outcome: Outcome | None
) -> tuple[dict[Side, str], str]:
    """Return the player names and the result text for the caption of a replay GIF.

    A name with letters that the font cannot draw is replaced by the side's name, such as Gold.
    """
    shown = {
        side: name[:_LONGEST_NAME] if can_write(name) else say(f"side-{side}")
        for side, name in names.items()
    }
    ending, winner = outcome or ("unfinished", None)
    return shown, say(f"caption-{ending}", winner=shown[winner] if winner else "")
