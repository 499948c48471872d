from itertools import permutations

import pytest

from bot.ai.budget import Budget
from bot.ai.hints import Fact, Point, facts_in_favour, facts_of, hint
from bot.ai.review import review
from bot.engine import Position
from bot.engine.board import SQUARES
from bot.engine.record import Record
from bot.features.lessons.rules import LESSONS
from bot.features.puzzles.find import WEEK, kind_of
from bot.features.puzzles.rules import all_puzzles
from tests.engine.reference import POSITIONS


def wins_within(position, side, moves):
    """By the engine alone, with no tables and no short cuts."""
    if position.winner:
        return position.winner is side
    if len(position.blocks(side)) > moves:
        return False
    legal = position.legal_moves()
    if position.turn is side:
        return any(wins_within(position.play(move), side, moves - 1) for move in legal)
    return bool(legal) and all(wins_within(position.play(move), side, moves) for move in legal)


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
        ("b3SC/e3CT gold", "b3 left slide right", Fact(Point.STOPS_SCORING, SQUARES["e3"])),
    ],
)
def test_the_facts_of_a_move(position, move, fact):
    position = Position.parse(position)
    assert fact in facts_of(position, position.parse_move(move))


def test_a_hint_calls_a_win_forced_when_it_is():
    position, moves = all_puzzles()[0]
    assert hint(position, (), Budget(nodes=2000)).facts[0] == Fact(Point.WINS, moves=moves)


def test_a_review_finds_a_win_that_was_thrown_away():
    record = Record.parse("Start: d5XT/d3CS gold\nd5 right slide left\nd3 down star")
    found = review(record, Budget(nodes=10_000))
    assert (found.turning_points, found.verdicts[0]) == ([1], ("d5d6", 1, 1, 1))
    assert [round(chance) for chance in found.golds_chances] == [1, 0, 0]


def test_no_score_is_promised_that_would_come_after_the_game_is_lost():
    facts = hint(Position.parse("c1CS,c6CH/d3HS gold"), (), Budget(nodes=500)).facts
    assert Point.SCORES_IN_TWO not in {fact.point for fact in facts}


def test_a_reason_for_a_better_move_is_never_as_true_of_the_worse():
    points = set()
    for position in POSITIONS[:60]:
        for better, worse in permutations(position.legal_moves()[::5], 2):
            of_worse = list(facts_of(position, worse))
            for fact in facts_in_favour(position, better, worse):
                points.add(fact.point)
                assert fact not in of_worse
                if fact.point in (Point.NEARER, Point.SCORES_IN_TWO):
                    alike = [each for each in of_worse if each.point is fact.point]
                    assert all(each.moves > fact.moves for each in alike)
    assert {Point.NEARER, Point.SCORES_IN_TWO, Point.HINDERS} <= points
