"""Why the bot said no, and what to do instead."""

from collections.abc import Sequence

from bot.engine import AmbiguousMoveError, IllegalMoveError, Move, MoveError, UnreadableMoveError
from bot.engine.board import SQUARE_NAMES
from bot.engine.errors import PositionError
from bot.engine.record import RecordError
from bot.model import Game
from bot.play import RefusalError
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.markup import lines, quote, unescape
from bot.ui.messages.message import Message

REFUSALS = (RefusalError, MoveError, PositionError)

# Links are long, and a message holds 2,000 characters.
_MOST_LINKS = 6


def explain(
    say: Catalogue, refusal: BaseException | None, invite: str = "", *, aside: bool = False
) -> Message:
    """The message that explains a refusal. An `aside` is for something that was not yet tried."""
    match refusal:
        case RefusalError(reason=reason, facts=facts):
            links = _links(say, facts["games"]) if "games" in facts else None
            key = f"aside-{reason}" if aside and f"aside-{reason}" in say else f"refusal-{reason}"
            return Message(lines(say(key, **facts, invite=invite), links))
        case PositionError(problem=problem, text=text):
            return Message(lines(say(f"start-{problem}", text=quote(text)), say("start-example")))
        case UnreadableMoveError():
            return Message(lines(why_unreadable(say, refusal), say("move-example")))
        case AmbiguousMoveError(moves=moves):
            return Message(f"{say('ambiguous')} {_instead(say, moves)}")
        case IllegalMoveError():
            return Message(f"{_broken_rule(say, refusal)} {_instead(say, refusal.moves, refusal)}")
    raise TypeError(type(refusal))


def why_unreadable(say: Catalogue, error: UnreadableMoveError) -> str:
    return say(f"unreadable-{error.flaw}", word=quote(error.word))


def explain_plainly(say: Catalogue, error: RecordError | PositionError) -> str:
    """For a terminal, so without Discord's escapes or its commands."""
    cause = error if isinstance(error, PositionError) else error.__cause__
    if isinstance(error, RecordError) and not cause:
        return unescape(say(f"record-{error.problem}", detail=quote(error.detail)))
    return unescape(explain(say, cause).text.splitlines()[0])


def _broken_rule(say: Catalogue, error: IllegalMoveError) -> str:
    squares = {"block": error.block, "square": error.square}
    names = {name: SQUARE_NAMES[square] for name, square in squares.items() if square is not None}
    return say(f"illegal-{error.rule}", tip=error.tip, face=error.face, named=error.named, **names)


def _instead(say: Catalogue, moves: Sequence[Move], error: IllegalMoveError | None = None) -> str:
    """The legal moves, told by whatever sets them apart: block, tip or final square."""
    if not moves:
        return ""
    blocks = list(dict.fromkeys(SQUARE_NAMES[move.origin] for move in moves))
    tips = list(dict.fromkeys(move.tip for move in moves))
    if len(blocks) > 1 or (error and error.block != moves[0].origin):
        return say("instead-blocks", blocks=say.join(blocks, "or"))
    if len(tips) > 1 or (error and error.tip is not tips[0]):
        ways = [say(f"towards-{tip}") for tip in tips]
        return say("instead-tips", block=blocks[0], tips=say.join(ways, "or"))
    squares = say.join([SQUARE_NAMES[move.end] for move in moves], "or")
    return say("instead-hops", face=moves[0].face, squares=squares, example=moves[0])


def _links(say: Catalogue, games: Sequence[Game]) -> str:
    shown = (say("game-link", game=game, gold=game.gold, blue=game.blue) for game in games)
    more = len(games) - _MOST_LINKS
    return lines(*[*shown][:_MOST_LINKS], say("and-more", count=more) if more > 0 else None)
