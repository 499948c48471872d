"""Positions as text: `c1LT,c3HC/c5CS,c7CL blue no-touch`."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from bot.engine.block import EAST, Block, Face
from bot.engine.board import SQUARE_NAMES, SQUARES, STAR_SQUARES, Side, Square
from bot.engine.errors import PositionError, PositionProblem
from bot.engine.words import is_punctuation, plain

MOST_BLOCKS = 4
NO_TOUCH = "no-touch"

_NOT_IN_THE_NOTATION = re.compile("[^a-z0-9 ,/-]")
_PASTED_LABEL = re.compile("^(- )?((own )?start|position|depart( choisi)?) ")
_SPACE_BY_A_SEPARATOR = re.compile(" (?=[,/])|(?<=[,/]) ")
_COMMA_BEFORE_A_WORD = re.compile(", ?(?=gold|blue|no[- ]touch)")

Blocks = tuple[Block, ...]
Squares = tuple[Square, ...]


def write(gold: Blocks, blue: Blocks, turn: Side, no_touch: bool) -> str:
    sides = "/".join(",".join(map(str, blocks)) or "-" for blocks in (gold, blue))
    return f"{sides} {turn} {NO_TOUCH}" if no_touch else f"{sides} {turn}"


@lru_cache(maxsize=1024)
def read(text: str) -> tuple[Blocks, Blocks, Side, bool]:
    gold_words, blue_words, rest = _split(text)
    gold, blue = (tuple(sorted(map(_read_block, words))) for words in (gold_words, blue_words))
    _check_squares([block.square for block in gold], [block.square for block in blue])
    turn, *variants = " ".join(rest).replace("no touch", NO_TOUCH).split() or [""]
    if turn not in tuple(Side):
        raise PositionError(PositionProblem.BAD_TURN, turn)
    if variants not in ([], [NO_TOUCH]):
        raise PositionError(PositionProblem.UNKNOWN_WORD, " ".join(variants))
    return gold, blue, Side(turn), bool(variants)


def read_squares(text: str) -> tuple[Squares, Squares] | None:
    """Parse text such as `a1,b1/f7,g7` into Gold's and Blue's starting squares.

    Return None if the text also gives the blocks' faces. Raise PositionError if it is invalid.
    """
    gold_words, blue_words, rest = _split(text)
    if any(len(word) > len("a1") for word in gold_words + blue_words):
        return None
    if rest:
        raise PositionError(PositionProblem.UNKNOWN_WORD, " ".join(rest))
    gold, blue = (tuple(sorted(map(_read_square, words))) for words in (gold_words, blue_words))
    _check_squares(gold, blue)
    if not (gold and blue):
        raise PositionError(PositionProblem.NO_BLOCKS)
    return gold, blue


def write_squares(gold: Squares, blue: Squares) -> str:
    return "/".join(",".join(SQUARE_NAMES[square] for square in side) for side in (gold, blue))


def _split(text: str) -> tuple[list[str], list[str], list[str]]:
    """Split a position's text into Gold's blocks, Blue's blocks and the words after them."""
    bare = _NOT_IN_THE_NOTATION.sub(_space_if_punctuation, plain(text))
    spaced = _PASTED_LABEL.sub("", " ".join(bare.split())).removesuffix(",")
    joined = _SPACE_BY_A_SEPARATOR.sub("", _COMMA_BEFORE_A_WORD.sub(" ", spaced))
    sides, *rest = joined.split() or [""]
    if sides.count("/") != 1:
        raise PositionError(PositionProblem.SHAPE, text)
    gold, blue = ([] if side == "-" else side.split(",") for side in sides.split("/"))
    if "" in gold + blue:
        raise PositionError(PositionProblem.SHAPE, text)
    return gold, blue, rest


def _space_if_punctuation(sign: re.Match[str]) -> str:
    return " " if is_punctuation(sign[0]) else sign[0]


def _read_square(word: str) -> Square:
    if word not in SQUARES:
        raise PositionError(PositionProblem.NO_SUCH_SQUARE, word)
    return SQUARES[word]


@cache  # Bounded: errors are not cached, and there are only 49 by 24 blocks.
def _read_block(word: str) -> Block:
    name, faces = word[:2], word[2:].upper()
    if len(faces) != len("CH") or not set(faces) <= set(Face):
        raise PositionError(PositionProblem.BAD_BLOCK, name + faces)
    top, north = Face(faces[0]), Face(faces[1])
    if (top, north) not in EAST:
        raise PositionError(PositionProblem.BAD_FACES, name + faces)
    return Block(_read_square(name), top, north)


def _check_squares(gold: Sequence[Square], blue: Sequence[Square]) -> None:
    if max(len(gold), len(blue)) > MOST_BLOCKS:
        raise PositionError(PositionProblem.TOO_MANY_BLOCKS)
    squares = [*gold, *blue]
    if not squares:
        raise PositionError(PositionProblem.NO_BLOCKS)
    for square in squares:
        if square in STAR_SQUARES:
            raise PositionError(PositionProblem.ON_STAR_SQUARE, SQUARE_NAMES[square])
        if squares.count(square) > 1:
            raise PositionError(PositionProblem.SQUARE_USED_TWICE, SQUARE_NAMES[square])
