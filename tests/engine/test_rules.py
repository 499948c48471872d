"""Each rule, drawn as a board.

`G` is the Gold block that is about to tip up, `g` and `b` are other blocks, `*` is a star square,
and `o` marks every square on which the move may end (`O` where that is the square it left).
"""

from random import Random

import pytest

from bot.ai.tools.selfplay import rolled_start
from bot.engine import IllegalMoveError, Position
from bot.engine.block import OPPOSITE, ORIENTATIONS, Block, Face
from bot.engine.board import SQUARE_NAMES, SQUARES, STRAIGHTS, Direction, Side
from bot.engine.outcome import Ending, History, Outcome, outcome_of
from bot.engine.starts import mirror_blocks, start_from, starting_squares


def check(face, drawing, *, no_touch=False):
    rows = [line.split() for line in drawing.strip().splitlines()]
    marks = {file * 7 + rank: rows[6 - rank][file] for file in range(7) for rank in range(7)}
    origin = next(square for square, mark in marks.items() if mark in "GO")

    def blocks(letters):
        top, north = next(pair for pair in ORIENTATIONS if pair[1] is OPPOSITE[face])
        return tuple(Block(square, top, north) for square in marks if marks[square] in letters)

    position = Position(blocks("GOg"), blocks("b"), Side.GOLD, no_touch)
    ends = [m.end for m in position.legal_moves() if (m.origin, m.tip) == (origin, Direction.UP)]
    assert [SQUARE_NAMES[end] for end in ends] == [
        SQUARE_NAMES[square] for square, mark in marks.items() if mark in "oO"
    ]


def test_stop_stays_where_it_was_tipped():
    check(
        Face.STOP,
        """
        . . . . . . b
        . . . * . . .
        . . . . . . .
        . o . . . . .
        . G . . . . .
        . . . * . . .
        . . . . . . .
        """,
    )


def test_cross_takes_one_straight_step_onto_an_empty_square_even_the_one_it_left():
    check(
        Face.CROSS,
        """
        . . . . . . .
        . . o * . . .
        . b . o . . .
        . . O . . . .
        . . . . . . .
        . . . * . . .
        . . . . . . .
        """,
    )


def test_x_squeezes_between_blocks_but_does_not_land_on_a_star_square():
    check(
        Face.X,
        """
        . . . . . . .
        . o b * . . .
        . b . g . . .
        . o G o . . .
        . . . . . . .
        . . . * . . .
        . . . . . . .
        """,
    )


def test_slider_runs_to_a_block_or_the_edge_over_star_squares_and_the_square_it_left():
    check(
        Face.SLIDER,
        """
        . . . o . . .
        . . . * . . .
        . . . . . . .
        b o . . g . .
        . . . G . . .
        . . . * . . .
        . . . o . . .
        """,
    )


def test_slider_stops_short_of_a_star_square_with_a_block_behind_it_and_must_move():
    check(
        Face.SLIDER,
        """
        . . . b . . .
        . . . * . . .
        o . . . . . o
        . . . G . . .
        . . . o . . .
        . . . * . . .
        . . . g . . .
        """,
    )


def test_hoops_takes_exactly_three_steps_and_may_double_back():
    check(
        Face.HOOPS,
        """
        . . . o . . b
        . . o * o . .
        . o . o . o .
        o . o . o . o
        . o . O . o .
        . . o * o . .
        . . . o . . .
        """,
    )


def test_hoops_needs_an_open_path_which_may_cross_a_star_square():
    check(
        Face.HOOPS,
        """
        . . . . . . .
        . . . * . . .
        . . . . . . .
        . . . o . . .
        . . b . o . .
        . b . * . o .
        o . O . o . .
        """,
    )


def test_no_touching_bars_only_the_squares_beside_an_opponent():
    check(
        Face.CROSS,
        """
        . . . . . . .
        . . . * . . .
        . . . . . . .
        . . . b . . .
        . o . . . . .
        . g O * . . .
        . . . . . . .
        """,
        no_touch=True,
    )


def test_no_touching_does_not_stop_a_slide_early():
    check(
        Face.SLIDER,
        """
        . o . . . . .
        . . . * . . .
        . . b . . . .
        o . . . . . b
        . G . . . . .
        . . . * . . .
        . o . . . . .
        """,
        no_touch=True,
    )


def test_a_tip_with_no_hop_after_it_is_no_move():
    check(
        Face.X,
        """
        . . . . . . .
        . . . * . . .
        . . . . . . .
        . . . . . . .
        . b . . . . .
        . . . * . . .
        G g . . . . .
        """,
    )


def test_the_star_comes_up_on_the_goal_even_beside_an_opponent():
    check(
        Face.STAR,
        """
        . . . b . . .
        . . . o . . .
        . . . G . . .
        . . . . . . .
        . . . . . . .
        . . . * . . .
        . . . . . . .
        """,
        no_touch=True,
    )


def test_the_cube_is_the_one_that_the_rules_describe():
    block = Block(SQUARES["d4"], Face.STAR, Face.CROSS)
    assert [block.shows(way) for way in STRAIGHTS] == [Face.X, Face.CROSS, Face.SLIDER, Face.HOOPS]
    assert len(set(ORIENTATIONS)) == 24


@pytest.mark.parametrize("way", STRAIGHTS)
def test_four_tips_one_way_bring_a_block_back(way):
    for orientation in ORIENTATIONS:
        rolled_block = block = Block(0, *orientation)
        tops = set()
        for _ in range(4):
            rolled_block = rolled_block.tipped(way, 0)
            tops.add(rolled_block.top)
        assert (rolled_block, len(tops)) == (block, 4)


def after(text, move):
    position = Position.parse(text)
    return position.play(position.parse_move(move))


def test_the_last_block_to_score_wins():
    won = after("d5XT/a7CL gold", "d5 up star")
    assert (str(won), won.legal_moves()) == ("-/a7CL blue", ())
    assert outcome_of(won) == (Ending.ALL_SCORED, Side.GOLD)


def test_a_deblockled_opponent_is_skipped():
    assert str(after("a2CH,c1LC/a1XT gold", "c1 left stop")) == "a2CH,b1TC/a1XT gold"


def test_reading_keeps_a_stuck_players_turn_and_starting_skips_it():
    stuck = Position.parse("a2CH,b1CH/a1CH blue")
    assert (stuck.turn, stuck.legal_moves()) == (Side.BLUE, ())
    assert start_from(stuck).turn is Side.GOLD


@pytest.mark.parametrize(
    ("text", "times_stood", "quiet_moves", "outcome"),
    [
        ("d1LX,f1LT/e1HT,g1CT gold", 1, 1, Outcome(Ending.BOTH_STUCK)),
        ("b2CH/e7CL gold", 2, 99, None),
        ("b2CH/e7CL gold", 3, 8, Outcome(Ending.REPETITION)),
        ("b2CH/e7CL gold", 1, 100, Outcome(Ending.MOVE_LIMIT)),
    ],
)
def test_draws(text, times_stood, quiet_moves, outcome):
    position = Position.parse(text)
    others = [f"position {number}" for number in range(quiet_moves - times_stood + 1)]
    history = History([position] * (times_stood - 1) + others)
    quiet_move = Position.parse("b2CH/e7CL gold").parse_move("b2 left")
    assert (history.add(quiet_move, position), history.quiet_moves) == (outcome, quiet_moves)


@pytest.mark.parametrize("elsewhere", ["b2CH/c3CL gold", "b2CL/e7CL gold", "b2CH/e7CL blue"])
def test_a_move_from_another_position_cannot_be_played(elsewhere):
    slide = Position.parse("b2CH/e7CL gold").parse_move("b2 up slide right")
    with pytest.raises(IllegalMoveError):
        Position.parse(elsewhere).play(slide)


@pytest.mark.parametrize(
    ("blocks", "gold", "blue"),
    [
        (4, "c1 c3 e1 e3", "c5 c7 e5 e7"),
        (3, "c1 d3 e1", "c7 d5 e7"),
        (2, "c1 e1", "c7 e7"),
        (1, "d1", "d7"),
    ],
)
def test_starting_squares(blocks, gold, blue):
    names = [[SQUARE_NAMES[square] for square in starting_squares(side, blocks)] for side in Side]
    assert names == [gold.split(), blue.split()]


def test_rolls_reach_every_orientation():
    rng = Random(1)
    assert {block[1:] for _ in range(100) for block in rolled_start(rng).gold} == set(ORIENTATIONS)


def test_a_mirror_gives_both_sides_the_same_moves_turned_half_round():
    rng = Random(2)
    for _ in range(20):
        start = rolled_start(rng, mirror=True)
        assert start.blue == mirror_blocks(start.gold)
        gold, blue = (start.moves_of(side, start.blocks(side)) for side in Side)
        assert {(48 - m.origin, m.face, 48 - m.end) for m in gold} == {
            (m.origin, m.face, m.end) for m in blue
        }
