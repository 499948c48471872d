"""Finds the one legal move that a phrase names, or the first rule that it breaks."""

from typing import NamedTuple

from bot.engine.block import Block, Face
from bot.engine.board import (
    GOALS,
    HALVES,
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
    """What the referee needs to know of a position: the player to move and what they face."""

    side: Side
    blocks: tuple[Block, ...]
    occupied: Mask
    legal: tuple[Move, ...]
    game_over: bool


def judge(situation: Situation, phrase: Phrase) -> Move:
    block = _own_block(situation, phrase.block)
    legal = tuple(move for move in situation.legal if move.origin == block.square)
    if phrase.tip is None:
        fitting = _without_tip(situation, phrase, block, legal)
    else:
        fitting = _with_tip(situation, phrase, block, legal)
    if len(fitting) > 1:
        raise AmbiguousMoveError(fitting)
    return fitting[0]


def _own_block(situation: Situation, square: Square) -> Block:
    if situation.game_over:
        raise IllegalMoveError(Rule.GAME_OVER)
    for block in situation.blocks:
        if block.square == square:
            return block
    rule = Rule.OPPONENTS_BLOCK if situation.occupied >> square & 1 else Rule.NO_BLOCK
    raise IllegalMoveError(rule, square=square, moves=situation.legal)


def _without_tip(
    situation: Situation, phrase: Phrase, block: Block, legal: tuple[Move, ...]
) -> tuple[Move, ...]:
    if not legal:
        raise IllegalMoveError(Rule.BLOCK_STUCK, block=block.square, moves=situation.legal)
    if fitting := tuple(move for move in legal if phrase.end in (None, move.end)):
        return fitting
    reached = {move.end for move in open_paths(block, situation.side, situation.occupied)}
    rule = Rule.TOUCHING if phrase.end in reached else Rule.OUT_OF_REACH
    raise IllegalMoveError(rule, block=block.square, square=phrase.end, moves=legal)


def _with_tip(
    situation: Situation, phrase: Phrase, block: Block, legal: tuple[Move, ...]
) -> tuple[Move, ...]:
    tip = NEIGHBOURS[block.square].get(phrase.tip) if isinstance(phrase.tip, int) else phrase.tip
    if tip is None or tip not in STRAIGHTS:
        raise IllegalMoveError(Rule.TIP_NOT_STRAIGHT, block=block.square, moves=legal)
    face = block.shows(tip)
    of_this_tip = tuple(move for move in legal if move.tip is tip)

    def refusal(rule: Rule, square: Square | None = None) -> IllegalMoveError:
        return IllegalMoveError(
            rule,
            block=block.square,
            tip=tip,
            face=face,
            named=phrase.face,
            square=square,
            moves=of_this_tip or legal or situation.legal,
        )

    tipped = step(block.square, tip)
    if tipped is None:
        raise refusal(Rule.TIP_OFF_BOARD)
    if rule := _tip_breach(situation, tipped, face):
        raise refusal(rule, tipped)
    if phrase.face not in (None, face):
        raise refusal(Rule.WRONG_FACE)

    hop = _as_diagonal(phrase.hop) if face is Face.X else phrase.hop
    paths = [
        move for move in open_paths(block, situation.side, situation.occupied) if move.tip is tip
    ]
    fitting = [move for move in paths if hop in ((), move.hop) and phrase.end in (None, move.end)]
    if not fitting:
        in_the_way = {at for at in SQUARES.values() if situation.occupied >> at & 1} - {
            block.square
        }
        if hop:
            raise refusal(*_hop_breach(tipped, face, hop, in_the_way))
        raise refusal(*_end_breach(tipped, face, phrase.end, in_the_way, paths))
    if allowed := tuple(move for move in dict.fromkeys(fitting) if move in of_this_tip):
        return allowed
    raise refusal(Rule.TOUCHING, fitting[0].end)


def _tip_breach(situation: Situation, tipped: Square, face: Face) -> Rule | None:
    if situation.occupied >> tipped & 1:
        return Rule.TIP_BLOCKED
    if tipped == GOALS[situation.side.other]:
        return Rule.OPPONENTS_GOAL
    if tipped == GOALS[situation.side]:
        return None if face is Face.STAR else Rule.GOAL_WITHOUT_STAR
    return Rule.STAR_AWAY_FROM_GOAL if face is Face.STAR else None


def _as_diagonal(hop: Hop) -> Hop:
    """Two straight words make one diagonal, in either order."""
    return next(((way,) for way, halves in HALVES.items() if hop in (halves, halves[::-1])), hop)


def _hop_breach(tipped: Square, face: Face, hop: Hop, in_the_way: set[Square]) -> _Breach:
    """Why a hop given as directions is not open."""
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
    """Why no hop ends on the square asked for, or anywhere."""
    if end is None:
        return Rule.NO_HOP, None
    if face in (Face.STOP, Face.STAR):
        return Rule.WRONG_HOP, end
    if end not in _reach(tipped, face):
        return Rule.HOP_OUT_OF_REACH, end
    if end in STAR_SQUARES:
        return Rule.ENDS_ON_STAR, end
    if end in in_the_way:
        return Rule.HOP_BLOCKED, end
    if face is Face.SLIDER and any(_passes(tipped, move.hop[0], end, move.end) for move in paths):
        return Rule.SLIDE_RUNS_ON, end
    return Rule.HOP_OUT_OF_REACH, end


def _reach(start: Square, face: Face) -> set[Square]:
    """Where a face could take a block if nothing stood in the way."""
    if face is Face.SLIDER:
        return {square for direction in STRAIGHTS for square in ray(start, direction)}
    return {path[-1] for hop in HOPS[face] if len(path := walk(start, hop)) == len(hop)}


def _passes(start: Square, direction: Direction, square: Square, end: Square) -> bool:
    line = ray(start, direction)
    return square in line[: line.index(end)]
