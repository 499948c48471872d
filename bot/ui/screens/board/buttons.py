"""The buttons under a board."""

from bot.model import FORGOTTEN, Game, News, Place, Update
from bot.ui.messages import Button, Catalogue
from bot.ui.screens.challenges.commands import rematch
from bot.ui.screens.clocks import claim_button, more_time, refresh_button
from bot.ui.screens.help import help_button
from bot.ui.screens.moves import GameTapping, next_game
from bot.ui.screens.offers import draw, takeback
from bot.ui.screens.printed_setup import placing_buttons
from bot.ui.screens.resignation import give_up


def after_the_end(say: Catalogue, game: Game, extras: list[Button]) -> list[Button]:
    if game.terms.assigned or FORGOTTEN in game.players:
        return extras
    return [rematch.button(say("button-rematch"), game.id), *extras]


def while_running(
    say: Catalogue, game: Game, update: Update, extras: list[Button], place: Place
) -> list[Button]:
    """The buttons under a running game's board: a row for each block, and one for all else."""
    moves = placing_buttons(say, game) if game.placing else GameTapping.of(game).tips(say)
    others = [] if game.placing or game.terms.level else [draw]
    if game.terms.takebacks and game.move_count > bool(game.terms.level):
        others.append(takeback)
    last = extras + [
        each.button(say(f"button-{each.name}"), game.id) for each in (*others, give_up)
    ]
    if (game.out_of_time or update.news is News.REMINDER) and game.can_be_given_time:
        last.append(more_time.button(say("button-more-time"), game.id, game.revision))
    if game.out_of_time:
        last.append(claim_button(say, game))
    elif update.next_game_waits:
        last.append(next_game.button(say("button-next-game"), game.id))
    elif not place.allows_posts:
        last += [refresh_button(say, game), help_button.button(say("button-help"))]
    return moves + last
