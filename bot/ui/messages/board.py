"""The message that goes with a board."""

from bot.engine.board import SQUARE_NAMES, Side
from bot.engine.outcome import Outcome
from bot.store.games import Game
from bot.store.posts import News, Post
from bot.store.standings import RatingChange
from bot.ui.catalogue import Catalogue
from bot.ui.markup import lines, mention
from bot.ui.message import Attachment, Message
from bot.ui.messages.result import result_lines
from bot.ui.pictures import describe, scene_of, trail_of
from renderer import draw_board


def post_message(
    say: Catalogue, game: Game, post: Post, changes: dict[Side, RatingChange]
) -> Message:
    """The board as it stood when the post was made, which may be a while ago."""
    outcome = game.outcome if post.revision == game.revision else None
    pinged = _pinged(post, outcome)

    def addressed(side: Side) -> object:
        return mention(game.player(side).id) if side in pinged else game.player(side)

    if outcome:
        calls = " ".join(mention(game.player(side).id) for side in pinged)
        closing = lines(
            *result_lines(say, game, changes), calls and say("good-game", players=calls)
        )
    else:
        turn = post.position.turn
        closing = say("your-move" if pinged else "to-move", side=turn, player=addressed(turn))

    text = lines(
        say("game-begins", game=game, gold=addressed(Side.GOLD), blue=addressed(Side.BLUE))
        if post.news is News.START
        else _last_move(say, game, post),
        None if outcome else _skip(say, game, post),
        closing,
        say("how-to-move") if post.move_count < len(Side) and not outcome else None,
        say("position-text", position=str(post.position)) if post.news is News.AGAIN else None,
        _footer(say, game, post),
    )
    pings = [game.player(side).id for side in pinged]
    return Message(text, _picture(say, game, post, outcome), pings=pings)


def _pinged(post: Post, outcome: Outcome | None) -> list[Side]:
    if post.news is News.AGAIN:
        return []
    if post.news is News.START:
        return list(Side)
    return [side for side in Side if side is not post.side] if outcome else [post.position.turn]


def _last_move(say: Catalogue, game: Game, post: Post) -> str | None:
    if not post.turn or post.news is News.END:
        return None
    side, move = post.turn.previous.turn, post.turn.move
    return say(
        "scored" if move.scores else "played",
        side=side,
        player=game.player(side),
        move=move,
        square=SQUARE_NAMES[move.end],
        left=len(post.position.blocks(side)),
    )


def _skip(say: Catalogue, game: Game, post: Post) -> str | None:
    """Say so if the side whose turn it should be is Deblockle'd."""
    if post.news is News.START:
        expected = post.side
    else:
        expected = post.turn.previous.turn.other if post.turn else None
    if expected is None or expected is post.position.turn:
        return None
    return say("deblockled", player=game.player(expected), other=game.player(expected.other))


def _footer(say: Catalogue, game: Game, post: Post) -> str:
    return say(
        "board-footer",
        game=game,
        gold=game.gold,
        blue=game.blue,
        moves=post.move_count,
        no_touch=game.terms.no_touch,
    )


def _picture(say: Catalogue, game: Game, post: Post, outcome: Outcome | None) -> Attachment:
    scene = scene_of(
        post.position,
        {Side.GOLD: game.terms.gold_blocks, Side.BLUE: game.terms.blue_blocks},
        turn=None if outcome else post.position.turn,
        winner=outcome.winner if outcome else None,
        trail=trail_of(post.turn.previous.turn, post.turn.move) if post.turn else None,
    )
    heading = say("alt-board", over=bool(outcome), side=post.position.turn)
    alt_text = lines(heading, describe(say, post.position))
    return Attachment(f"game-{game.number}-{post.move_count}.png", draw_board(scene), alt_text)
