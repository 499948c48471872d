from itertools import accumulate, pairwise

import pytest

from bot.ai.budget import Budget
from bot.ai.hints import Fact, Point, facts_of, hint
from bot.engine import Position
from bot.engine.board import SQUARES
from bot.features.lessons.rules import LESSONS
from bot.features.puzzles.find import WEEK, kind_of
from bot.features.puzzles.rules import all_puzzles, clue, refutation, solution
from tests.support.brute_force import wins_within


def test_there_is_a_year_of_different_puzzles_in_whole_weeks_from_easy_to_hard():
    puzzles = all_puzzles()
    assert len(set(puzzles)) == len(puzzles) >= 366
    assert [puzzle.moves for puzzle in puzzles] == [kind.moves for kind in WEEK] * (
        len(puzzles) // 7
    )


@pytest.mark.parametrize("weekday", range(7))
def test_every_puzzle_has_exactly_one_first_move(weekday):
    for position, _ in all_puzzles()[weekday::7]:
        assert kind_of(position) == WEEK[weekday]


def test_the_engine_alone_agrees_on_the_short_puzzles():
    puzzles = all_puzzles()
    for position, moves in [*puzzles[::7], puzzles[1], puzzles[2]]:
        afters = map(position.play, position.legal_moves())
        assert sum(wins_within(after, position.turn, moves - 1) for after in afters) == 1


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_can_be_passed_and_can_be_missed(lesson):
    assert {lesson.is_passed_by(move) for move in lesson.position.legal_moves()} == {True, False}


@pytest.mark.parametrize(
    ("position", "move", "fact"),
    [
        ("a1CH,d5XT/a7CL gold", "d5 up", Fact(Point.SCORES)),
        ("c5TC/a7CH gold", "c5 up x down-right", Fact(Point.SCORES_IN_TWO, SQUARES["d5"])),
        ("b3SC/e3CT gold", "b3 left slide right", Fact(Point.STOPS_SCORING, SQUARES["e3"], 3)),
    ],
)
def test_the_facts_of_a_move(position, move, fact):
    position = Position.parse(position)
    assert fact in facts_of(position, position.parse_move(move))


def test_a_hint_calls_a_win_forced_when_it_is():
    position, moves = all_puzzles()[0]
    assert hint(position, (), Budget(nodes=2000)).facts[0] == Fact(Point.WINS, moves=moves)


def test_no_score_is_promised_that_would_come_after_the_game_is_lost():
    facts = hint(Position.parse("c1CS,c6CH/d3HS gold"), (), Budget(nodes=500)).facts
    assert Point.SCORES_IN_TWO not in {fact.point for fact in facts}


@pytest.mark.parametrize("puzzle", all_puzzles()[:7], ids=str)
def test_a_solution_wins_in_time_and_a_refutation_holds_at_every_turn(puzzle):
    solver = puzzle.position.turn
    *before, end = accumulate(solution(puzzle), Position.play, initial=puzzle.position)
    assert (end.winner, sum(each.turn is solver for each in before)) == (solver, puzzle.moves)

    for wrong in [move for move in puzzle.position.legal_moves() if move != clue(puzzle)][:4]:
        position, left = puzzle.position, puzzle.moves
        for move in refutation(puzzle, wrong):
            left -= position.turn is solver
            position = position.play(move)
            assert left > 2 or not wins_within(position, solver, left)
        assert position.winner is solver.other or (left, position.winner) == (0, None)


def test_each_move_of_a_longer_lesson_leads_to_the_next_ones_position():
    steps = [(one, other) for one, other in pairwise(LESSONS) if one.goes_on]
    assert steps
    for one, other in steps:
        [move] = filter(one.is_passed_by, one.position.legal_moves())
        assert one.position.play(move).gold == other.position.gold
