"""The text of a finished game's result and rating changes."""

from collections.abc import Collection

from bot.engine import Side
from bot.model import Game, Member
from bot.model.rating import RatingChange, Unrated
from bot.ui.messages import Catalogue, mention


def result_lines(
    say: Catalogue, game: Game, changes: dict[Side, RatingChange], pinged: Collection[Side]
) -> list[str]:
    assert game.outcome
    ending, winner = game.outcome
    if game.unrated:
        loser = game.player(winner.other) if winner else None
        why = say(f"unrated-{game.unrated}", ending=ending, loser=loser)
        return [result(say, game, pinged), say("not-rated", why=why)]
    told = [result(say, game, pinged)]
    for side in [side for side in Side if side in changes]:
        old, new = changes[side].old, changes[side].new
        figures = {"old": str(old), "new": str(new), "change": f"{new - old:+}"}
        told.append(say("rating-change", side=side, player=game.player(side), **figures))
    if winner and winner not in changes and game.player(winner).is_person:
        told.append(say("no-points", player=game.player(winner)))
    return told


def result(say: Catalogue, game: Game, pinged: Collection[Side] = ()) -> str:
    assert game.outcome
    ending, winner = game.outcome
    names: dict[Side, Member | str] = {side: game.player(side) for side in Side}
    names |= {side: mention(game.player(side).id) for side in pinged}
    players = {"winner": names[winner], "loser": names[winner.other]} if winner else {}
    told = say("no-show" if game.unrated is Unrated.FORFEIT else f"ending-{ending}", **players)
    # A ping needs a mention, even where the sentence has no place for that player.
    return " ".join([told, *(str(names[side]) for side in pinged if str(names[side]) not in told)])
