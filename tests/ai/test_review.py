"""A review agrees with itself, with the rules and with the hints that were given."""

from itertools import accumulate
from random import Random

import pytest

from bot.ai.budget import Budget
from bot.ai.review import refute, review
from bot.ai.verdicts import LEAST_LOSS, Grade
from bot.engine import Position, Side
from bot.engine.record import Record
from tests.benchmarks.reviews import game_between

BUDGET = Budget(nodes=40_000)


def end_of(position, line):
    *_, end = accumulate(line, lambda now, move: now.play(now.parse_move(move)), initial=position)
    return end


@pytest.mark.parametrize("seed", range(4))
def test_no_move_gains_and_only_a_move_with_lines_against_it_loses_much(seed):
    record = game_between(("learner", "casual"), Random(seed))
    found, positions = review(record, (), BUDGET), list(record.positions())
    assert found.mistakes()
    assert found.chances(record.outcome.winner, len(record.moves)) == 100
    for number, verdict in enumerate(found.verdicts, 1):
        assert found.loss(number) >= 0
        assert not (verdict.is_best and found.grade(number) in LEAST_LOSS)
        if found.is_reproached(number):
            played, before = record.moves[number - 1].compact, positions[number - 1]
            assert verdict.better[0] != played == verdict.refutation[0]
            assert not verdict.missed_win_in or end_of(before, verdict.better).winner is before.turn
            winner = end_of(before, verdict.refutation).winner
            assert not verdict.allowed_win_in or winner is before.turn.other


def test_a_win_that_was_thrown_away_is_found():
    found = review(
        Record.parse("Start: d5XT/d3CS gold\nd5 right slide left\nd3 down star"), (), BUDGET
    )
    assert (found.golds_chances, found.turning_points) == ([100, 0, 0], [1])
    assert found.verdict(1) == (Side.GOLD, False, ["d5d6"], ["d5e5a5", "d3d2"], 1, 1)


def test_every_way_of_passing_up_a_win_on_the_spot_is_named():
    start = Position.parse("d5HT/a7CH,g7CH gold")
    for move in [move for move in start.legal_moves() if not move.scores]:
        found = review(Record(start, (move,), None, {}), (), BUDGET)
        assert (found.verdict(1).missed_win_in, found.mistakes(Side.GOLD)) == (1, [1])
        assert found.golds_chances[0] == 100
        assert refute(start, (), move, BUDGET)[0] == move


def test_a_hinted_move_is_never_reproached():
    record = game_between(("learner", "casual"), Random(1))
    assert review(record, (), BUDGET).mistakes()
    hinted = {
        (str(each), move.compact)
        for each, move in zip(record.positions(), record.moves, strict=False)
    }
    found = review(record, hinted, BUDGET)
    assert {found.grade(number + 1) for number in range(len(record.moves))} == {Grade.BEST}
    assert found.mistakes() == []
