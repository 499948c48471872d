"""How a finished game is told."""

from bot.engine.board import Side
from bot.model.game import Game
from bot.model.rating import RatingChange
from bot.ui.core.catalogue import Catalogue


def result_lines(say: Catalogue, game: Game, changes: dict[Side, RatingChange]) -> list[str]:
    if game.unrated:
        return [result(say, game), say("not-rated", why=say(f"unrated-{game.unrated}"))]
    ratings = (
        say(
            "rating-change",
            side=side,
            player=game.player(side),
            old=str(changes[side].old),
            new=str(changes[side].new),
            change=f"{changes[side].new - changes[side].old:+}",
        )
        for side in Side
    )
    return [result(say, game), *ratings]


def result(say: Catalogue, game: Game) -> str:
    assert game.outcome
    ending, side = game.outcome
    players = {"winner": game.player(side), "loser": game.player(side.other)} if side else {}
    return say(f"ending-{ending}", **players)
