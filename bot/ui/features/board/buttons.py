"""The buttons under a board."""

from bot.model.game import Game
from bot.model.member import FORGOTTEN
from bot.model.post import News, Post
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.controls import Button
from bot.ui.features.challenges.commands import rematch
from bot.ui.features.clocks import claim_button, more_time, refresh_button
from bot.ui.features.help import help_button
from bot.ui.features.hints import hint
from bot.ui.features.moves import next_game, tapping_in
from bot.ui.features.offers import draw, takeback
from bot.ui.features.printed_setup import placing_buttons
from bot.ui.features.resignation import give_up
from bot.ui.features.study.sharing import replay
from bot.ui.features.study.viewer import review
from bot.ui.features.tournaments.buttons import show_standings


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
