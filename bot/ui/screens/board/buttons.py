"""The buttons under a board."""

from bot.features.study.ui.hints import hint
from bot.features.study.ui.sharing import replay
from bot.features.study.ui.viewer import review
from bot.features.tournaments.ui.buttons import show_standings
from bot.model.game import Game
from bot.model.member import FORGOTTEN
from bot.model.post import News, Post
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button
from bot.ui.screens.challenges.commands import rematch
from bot.ui.screens.clocks import claim_button, more_time, refresh_button
from bot.ui.screens.help import help_button
from bot.ui.screens.moves import next_game, tapping_in
from bot.ui.screens.offers import draw, takeback
from bot.ui.screens.printed_setup import placing_buttons
from bot.ui.screens.resignation import give_up


def after_the_end(say: Catalogue, game: Game) -> list[Button]:
    again = [] if FORGOTTEN in (game.gold, game.blue) else [rematch]
    if game.tournament_id:
        study = [each.button(say(f"button-{each.name}"), game.id) for each in (review, replay)]
        return [show_standings.button(say("button-standings"), game.tournament_id, 1), *study]
    return [each.button(say(f"button-{each.name}"), game.id) for each in (*again, review, replay)]


def while_running(say: Catalogue, game: Game, post: Post, *, takes_posts: bool) -> list[Button]:
    """A row for each block, and a last one for all else."""
    moves = placing_buttons(say, game) if game.placing else tapping_in(game).tips(say)
    others = [
        *([] if game.placing else [hint if game.terms.level else draw]),
        *(
            [takeback]
            if game.move_count > bool(game.terms.level) and not game.tournament_id
            else []
        ),
        give_up,
    ]
    last = [each.button(say(f"button-{each.name}"), game.id) for each in others]
    if (game.out_of_time or post.news is News.REMINDER) and game.can_be_given_time:
        last.append(more_time.button(say("button-more-time"), game.id, game.revision))
    if game.out_of_time:
        last.append(claim_button(say, game))
    elif post.next_game_waits:
        last.append(next_game.button(say("button-next-game"), game.id))
    elif not takes_posts:
        last += [refresh_button(say, game), help_button.button(say("button-help"))]
    return moves + last
