"""Turning the options of a challenge, or an earlier game, into the terms of a new game."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.engine import Position, Side
from bot.engine.position_text import MOST_BLOCKS, read_squares, write_squares
from bot.engine.starts import mirror_blocks, mirror_squares
from bot.model import Game
from bot.model.clock import USUAL_CLOCK, ClockName
from bot.model.terms import First, Setup, Terms
from bot.play import Reason, RefusalError, Request
from bot.play.games.limits import check_length

FirstOption = Literal["me", "opponent", "random"]

_FIRST: dict[FirstOption | None, First] = {
    "me": "gold",
    "opponent": "blue",
    "random": "lot",
    None: "winner",
}
_FIRST_OF: dict[Side, First] = {Side.GOLD: "gold", Side.BLUE: "blue"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The options typed with a challenge. None means that an option was left out."""

    blocks: int | None = None
    opponent_blocks: int | None = None
    no_touch: bool | None = None
    setup: Setup = "rolled"
    start: str | None = None
    first: FirstOption | None = None
    rated: bool = True
    clock: ClockName | None = None


def terms_of(request: Request, options: Options, level: str | None = None) -> Terms:
    """The terms that these options ask for, against the computer if a level is given.

    Raises a RefusalError or a PositionError if no game could be played on them.
    """
    blocks = options.blocks or MOST_BLOCKS
    terms = Terms(
        gold_blocks=blocks,
        blue_blocks=options.opponent_blocks or blocks,
        no_touch=bool(options.no_touch),
        setup=options.setup,
        first=_FIRST[options.first],
        casual=not options.rated,
        level=level,
    )
    if clock := options.clock or (None if level else request.server.clock):
        terms = terms.with_clock(clock)
    if options.start is not None:
        check_length(options.start)
        terms = _with_own_start(terms, options, options.start)
    if terms.setup == "mirror":
        gold, blue = terms.squares
        if mirror_squares(gold) != blue:
            raise RefusalError(Reason.LOPSIDED_MIRROR)
    # A start that cannot be played is the challenger's to mend, so find that out now.
    terms.starting_position(Side.GOLD, request.services.rng)
    return terms


def rematch_terms(game: Game, challenger: Side) -> Terms:
    """The terms for a rematch: the same variants, with the last winner moving first.

    `challenger` is the side that the member who asks for it played. Between people they become
    Gold, and against the computer the sides stay as they were.
    """
    terms = game.terms
    if not terms.level:
        terms = terms.with_clock(terms.clock_name or USUAL_CLOCK)
    terms = replace(terms, first="winner", over_pair_limit=False)
    if terms.start and terms.starts_from_position:
        # A position says who moves, so it has to say so rightly.
        start = Position.parse(terms.start)
        start = replace(
            start, turn=(game.outcome and game.outcome.winner) or start.turn
        ).skip_if_stuck()
        terms = replace(terms, start=str(start), first=_FIRST_OF[start.turn])
    return terms if challenger is Side.GOLD or terms.level else with_sides_swapped(terms)


def terms_from_position(position: Position, side: Side, level: str) -> Terms:
    """The terms for playing this side of a position against the computer."""
    return Terms(
        gold_blocks=len(position.gold),
        blue_blocks=len(position.blue),
        no_touch=position.no_touch,
        start=str(position),
        first=_FIRST_OF[position.turn],
        level=level,
        challenger_is_blue=side is Side.BLUE,
    )


def are_the_same(mine: Terms, theirs: Terms) -> bool:
    """Whether two members who have challenged each other are asking for the same game."""
    aside = replace(theirs, over_pair_limit=False, live=mine.live, no_server=mine.no_server)
    return mine == with_sides_swapped(aside)


def with_sides_swapped(terms: Terms) -> Terms:
    """The terms of the same game with Gold and Blue exchanged."""
    return replace(
        terms,
        gold_blocks=terms.blue_blocks,
        blue_blocks=terms.gold_blocks,
        start=terms.start and _turned_round(terms.start),
        first=_FIRST_OF[Side(terms.first).other] if terms.first in tuple(Side) else terms.first,
    )


def _turned_round(start: str) -> str:
    if squares := read_squares(start):
        return write_squares(*map(mirror_squares, reversed(squares)))
    old = Position.parse(start)
    gold, blue = mirror_blocks(old.blue), mirror_blocks(old.gold)
    return str(Position(gold, blue, old.turn.other, old.no_touch))


def _with_own_start(terms: Terms, options: Options, text: str) -> Terms:
    if squares := read_squares(text):
        gold, blue = map(len, squares)
        terms = replace(terms, start=write_squares(*squares))
    else:
        position = Position.parse(text)
        gold, blue = len(position.gold), len(position.blue)
        terms = _with_position(terms, options, position)
    if options.blocks not in (None, gold) or options.opponent_blocks not in (None, blue):
        raise RefusalError(Reason.START_AND_BLOCKS, gold=gold, blue=blue)
    return replace(terms, gold_blocks=gold, blue_blocks=blue)


def _with_position(terms: Terms, options: Options, position: Position) -> Terms:
    first = _FIRST_OF[position.turn]
    if options.setup != "rolled":
        raise RefusalError(Reason.START_AND_SETUP, setup=options.setup)
    if options.first and terms.first != first:
        raise RefusalError(Reason.START_AND_FIRST, side=position.turn)
    if position.no_touch and options.no_touch is False:
        raise RefusalError(Reason.START_AND_TOUCHING)
    position = replace(position, no_touch=position.no_touch or terms.no_touch)
    return replace(terms, start=str(position), no_touch=position.no_touch, first=first)
