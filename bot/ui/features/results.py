"""How a finished game is told."""

from bot.engine.board import Side
from bot.model.game import Game
from bot.model.rating import RatingChange
from bot.ui.core.catalogue import Catalogue


def result_lines(say: Catalogue, game: Game, changes: dict[Side, RatingChange]) -> list[str]:
    assert game.outcome
    ending, winner = game.outcome
    if game.unrated:
        loser = game.player(winner.other) if winner else None
        why = say(f"unrated-{game.unrated}", ending=ending, loser=loser)
        return [result(say, game), say("not-rated", why=why)]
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
        if side in changes
    )
    if winner and winner not in changes and game.player(winner).is_person:
        return [result(say, game), *ratings, say("no-points", player=game.player(winner))]
    return [result(say, game), *ratings]


def result(say: Catalogue, game: Game) -> str:
    assert game.outcome
    ending, side = game.outcome
    players = {"winner": game.player(side), "loser": game.player(side.other)} if side else {}
    return say(f"ending-{ending}", **players)
