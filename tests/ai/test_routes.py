"""Routes, comparisons and lines, held to brute force."""

from dataclasses import replace
from itertools import accumulate, count, permutations

import pytest

from bot.ai.budget import Budget
from bot.ai.comparison import Measure, compare
from bot.ai.hints import Point, hint
from bot.ai.routes import CUT_OFF, distance, route_of
from bot.engine import Position, Side
from bot.features.puzzles.rules import all_puzzles
from tests.engine.reference import POSITIONS
from tests.support.brute_force import moves_to_score, wins_within

PLAYABLE = [position for position in POSITIONS if position.legal_moves()]


def test_a_route_is_legal_as_written_and_as_short_as_brute_force_finds():
    lengths = set()
    for position in PLAYABLE[::7]:
        for block in position.gold + position.blue:
            route, side = route_of(position, block.square), position.side_on(block.square)
            shortest = moves_to_score(position, block.square)
            assert (len(route), distance(position, block.square)) == (
                shortest or 0,
                shortest or CUT_OFF,
            )
            now = position
            for move in route:
                now = replace(now, turn=side)
                now = now.play(now.parse_move(str(move)))
            assert len(now.blocks(side)) == len(position.blocks(side)) - bool(route)
            lengths.add(shortest)
    assert lengths >= {None, 1, 2, 3, 4, 5}


def test_a_comparison_gives_true_distances_and_always_favours_the_better_move():
    seen = set()
    for position in PLAYABLE[:12]:
        for better, worse in permutations(position.legal_moves()[::9], 2):
            for measure, after_worse, after_better, square in compare(position, better, worse):
                seen.add(measure)
                assert (after_better > after_worse) == (measure is Measure.THEIR_BLOCK)
                for move, said in ((worse, after_worse), (better, after_better)):
                    if measure is not Measure.ALL_BLOCKS and not move.scores:
                        at = move.end if square is None else square
                        assert said == (moves_to_score(position.play(move), at) or CUT_OFF)
    assert seen == set(Measure)


def test_a_forced_win_is_shown_to_its_end_within_the_moves_promised():
    outcomes = set()
    for position in [*PLAYABLE[::2], *(puzzle.position for puzzle in all_puzzles()[:14])]:
        line, (fact, *_), _ = hint(position, (), Budget(nodes=3000))
        *before, end = accumulate(line, Position.play, initial=position)
        if fact.point not in (Point.WINS, Point.HOLDS_OUT):
            assert len(line) == 6 or not end.legal_moves()
            continue
        winner = position.turn if fact.point is Point.WINS else position.turn.other
        turns = [each for each in before if each.turn is winner]
        assert (end.winner, len(turns) <= fact.moves) == (winner, True), position
        for left, each in zip(count(fact.moves, -1), turns):
            assert left > 2 or wins_within(each, winner, left), position
        outcomes.add((fact.point, fact.moves > 3))
    assert len(outcomes) == 4


@pytest.mark.parametrize("side", Side)
def test_a_block_that_is_walled_in_has_no_route(side):
    position = Position.parse(f"a1CH/a2CH,b1CH {side}")
    assert route_of(position, position.gold[0].square) == []
