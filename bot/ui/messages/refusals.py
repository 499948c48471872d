"""Messages that explain why a request or move was refused, and what to do instead."""

from collections.abc import Sequence

from bot.engine import AmbiguousMoveError, IllegalMoveError, Move, MoveError, UnreadableMoveError
from bot.engine.board import SQUARE_NAMES
from bot.engine.errors import PositionError
from bot.engine.record import RecordError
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
    """Build the message that explains why a request, a move or a starting position was refused.

    `invite` is the bot's invite link. `aside` picks the wording, if there is one, for a note about
    something that the member has not yet tried.
    """
    match refusal:
        case RefusalError(reason=reason, facts=facts):
            links = [say.game_link(game) for game in facts.get("games", ())]
            key = f"aside-{reason}" if aside and f"aside-{reason}" in say else f"refusal-{reason}"
            text = say(key, **facts, invite=invite)
            return Message(lines(text, say.first_lines(links, _MOST_LINKS)))
        case PositionError(problem=problem, text=text):
            why = say(f"start-{problem}", text=quote(text))
            return Message(lines(why, say("start-example"), say("position-key")))
        case UnreadableMoveError():
            return Message(lines(why_unreadable(say, refusal), say("move-example")))
        case AmbiguousMoveError(moves=moves):
            return Message(f"{say('ambiguous')} {_legal_alternatives(say, moves)}")
        case IllegalMoveError():
            return Message(
                f"{_why_illegal(say, refusal)} {_legal_alternatives(say, refusal.moves, refusal)}"
            )
    raise TypeError(type(refusal))


def why_unreadable(say: Catalogue, error: UnreadableMoveError) -> str:
    return say(f"unreadable-{error.flaw}", word=quote(error.word))


def explain_plainly(say: Catalogue, error: RecordError | PositionError) -> str:
    """Explain a bad game file or position in one line of plain text, for a terminal."""
    cause = error if isinstance(error, PositionError) else error.__cause__
    if isinstance(error, RecordError) and not cause:
        return unescape(say(f"record-{error.problem}", detail=quote(error.detail)))
    return unescape(explain(say, cause).text.splitlines()[0])


def _why_illegal(say: Catalogue, error: IllegalMoveError) -> str:
    squares = {"block": error.block, "square": error.square}
    names = {name: SQUARE_NAMES[square] for name, square in squares.items() if square is not None}
    return say(f"illegal-{error.rule}", tip=error.tip, face=error.face, named=error.named, **names)


def _legal_alternatives(
    say: Catalogue, moves: Sequence[Move], error: IllegalMoveError | None = None
) -> str:
    """Describe the legal moves by whatever sets them apart: block, tip or final square."""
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
