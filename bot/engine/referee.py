"""Finds the one legal move that a typed phrase names, or the first rule that the phrase breaks."""

from typing import NamedTuple

from bot.engine.block import Block, Face
from bot.engine.board import (
    GOALS,
    NEIGHBOURS,
    SQUARES,
    STAR_SQUARES,
    STRAIGHTS,
    Direction,
    Mask,
    Side,
    Square,
    ray,
    step,
    walk,
)
from bot.engine.errors import AmbiguousMoveError, IllegalMoveError, Rule
from bot.engine.move import Move
from bot.engine.phrase import Phrase
from bot.engine.tips import HOPS, Hop, open_paths

_Breach = tuple[Rule, Square | None]
"""A rule, and the square on which it was broken."""


class Situation(NamedTuple):
    """The parts of a position that are needed to check a move by the player whose turn it is."""

    side: Side
    blocks: tuple[Block, ...]
    occupied: Mask
    legal: tuple[Move, ...]
    game_over: bool


def judge(situation: Situation, readings: list[Phrase]) -> Move:
    """Return the one legal move that fits any of the possible readings of a typed move.

    Raise AmbiguousMoveError if several fit. If none does, raise an IllegalMoveError that names the
    rule which the first reading breaks.
    """
    block = _own_block(situation, readings[0].block)
    paths = list(open_paths(block, situation.side, situation.occupied))
    matching = [move for move in paths if any(phrase.fits(move) for phrase in readings)]
    fitting = tuple(move for move in dict.fromkeys(matching) if move in situation.legal)
    if len(fitting) > 1:
        raise AmbiguousMoveError(fitting)
    if not fitting:
        raise _refusal(situation, readings[0], block, paths)
    return fitting[0]


def _own_block(situation: Situation, square: Square) -> Block:
    if situation.game_over:
        raise IllegalMoveError(Rule.GAME_OVER)
    for block in situation.blocks:
        if block.square == square:
            return block
    rule = Rule.OPPONENTS_BLOCK if situation.occupied >> square & 1 else Rule.NO_BLOCK
    raise IllegalMoveError(rule, square=square, moves=situation.legal)


def _refusal(
    situation: Situation, phrase: Phrase, block: Block, paths: list[Move]
) -> IllegalMoveError:
    tip = _named_tip(phrase, block)
    of_block = tuple(move for move in situation.legal if move.origin == block.square)
    square: Square | None
    if (tip or of_block) and (touching := next(filter(phrase.fits, paths), None)):
        rule, square = Rule.TOUCHING, touching.end
    elif tip and tip in STRAIGHTS:
        rule, square = _breach(situation, phrase, block, tip, paths)
    else:
        rule, square = _breach_without_tip(phrase, can_move=bool(of_block))
    tip = tip if tip in STRAIGHTS else None
    return IllegalMoveError(
        rule,
        block=block.square,
        tip=tip,
        face=block.shows(tip) if tip else None,
        named=phrase.face,
        square=square,
        moves=tuple(move for move in of_block if move.tip is tip) or of_block or situation.legal,
    )


def _named_tip(phrase: Phrase, block: Block) -> Direction | None:
    """Return the direction in which the phrase tips the block, or None if it does not say.

    The phrase may give the direction itself, the square tipped onto, or the new top face.
    """
    if phrase.tip:
        return phrase.tip
    if phrase.tipped is not None:
        return NEIGHBOURS[block.square][phrase.tipped]
    return next((tip for tip in STRAIGHTS if block.shows(tip) is phrase.face), None)


def _breach_without_tip(phrase: Phrase, *, can_move: bool) -> _Breach:
    if phrase.tip:
        return Rule.TIP_NOT_STRAIGHT, None
    if not can_move:
        return Rule.BLOCK_STUCK, None
    if phrase.face:
        return Rule.FACE_NOT_ON_AN_EDGE, None
    if len(phrase.squares) > 1:
        return Rule.TIP_NOT_STRAIGHT, None
    return Rule.OUT_OF_REACH, phrase.squares[0]


def _breach(
    situation: Situation, phrase: Phrase, block: Block, tip: Direction, paths: list[Move]
) -> _Breach:
    tipped, face = step(block.square, tip), block.shows(tip)
    if tipped is None:
        return Rule.TIP_OFF_BOARD, None
    if phrase.tipped not in (None, tipped):
        return Rule.TIP_ENDS_ELSEWHERE, tipped
    if rule := _tip_breach(situation, tipped, face):
        return rule, tipped
    if phrase.face not in (None, face):
        return Rule.WRONG_FACE, None
    in_the_way = {at for at in SQUARES.values() if situation.occupied >> at & 1} - {block.square}
    return _hop_breach(phrase, tipped, face, in_the_way, [way for way in paths if way.tip is tip])


def _tip_breach(situation: Situation, tipped: Square, face: Face) -> Rule | None:
    if situation.occupied >> tipped & 1:
        return Rule.TIP_BLOCKED
    if tipped == GOALS[situation.side.other]:
        return Rule.OPPONENTS_GOAL
    if tipped == GOALS[situation.side]:
        return None if face is Face.STAR else Rule.GOAL_WITHOUT_STAR
    return Rule.STAR_AWAY_FROM_GOAL if face is Face.STAR else None


def _hop_breach(
    phrase: Phrase, tipped: Square, face: Face, in_the_way: set[Square], paths: list[Move]
) -> _Breach:
    hop, end = phrase.hop_of(face), phrase.squares[-1] if phrase.squares else None
    going_that_way = [move for move in paths if hop in ((), move.hop)]
    if hop and not going_that_way:
        return _direction_breach(tipped, face, hop, in_the_way)
    if any(move.end == end for move in going_that_way):
        blocked = next((square for square in phrase.squares if square in in_the_way), None)
        return (Rule.BROKEN_PATH, end) if blocked is None else (Rule.HOP_BLOCKED, blocked)
    breach = _end_breach(tipped, face, end, in_the_way, going_that_way)
    if hop and breach[0] is not Rule.SLIDE_RUNS_ON:
        return Rule.HOP_ENDS_ELSEWHERE, going_that_way[0].end
    return breach


def _direction_breach(tipped: Square, face: Face, hop: Hop, in_the_way: set[Square]) -> _Breach:
    """Return the rule that an illegal hop from `tipped` breaks, and the square at fault, if any.

    This is for a hop that was typed as directions rather than as squares.
    """
    if hop not in HOPS[face]:
        return Rule.WRONG_HOP, None
    path = walk(tipped, hop)
    for square in path:
        if square in in_the_way:
            return Rule.HOP_BLOCKED, square
    if len(path) < len(hop):
        return Rule.HOP_OFF_BOARD, None
    return Rule.ENDS_ON_STAR, path[-1]


def _end_breach(
    tipped: Square, face: Face, end: Square | None, in_the_way: set[Square], paths: list[Move]
) -> _Breach:
    """Return the rule that forbids a hop from `tipped` to `end`, and the square at fault.

    `end` is None if the player named no square and the block has no hop at all. `paths` are the
    moves that are open to the block after this tip.
    """
    if end is None:
        return Rule.NO_HOP, None
    if face in (Face.STOP, Face.STAR):
        return Rule.WRONG_HOP, end
    if end not in _ends_on_an_empty_board(tipped, face):
        return Rule.HOP_OUT_OF_REACH, end
    if end in STAR_SQUARES:
        return Rule.ENDS_ON_STAR, end
    if end in in_the_way:
        return Rule.HOP_BLOCKED, end
    if face is Face.SLIDER and any(end in move.path for move in paths):
        return Rule.SLIDE_RUNS_ON, end
    return Rule.HOP_OUT_OF_REACH, end


def _ends_on_an_empty_board(start: Square, face: Face) -> set[Square]:
    if face is Face.SLIDER:
        return {square for direction in STRAIGHTS for square in ray(start, direction)}
    return {path[-1] for hop in HOPS[face] if len(path := walk(start, hop)) == len(hop)}
