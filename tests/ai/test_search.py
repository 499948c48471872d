from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.ai import best_move, endings
from bot.ai.budget import Budget
from bot.ai.distances import in_all
from bot.ai.evaluation import DECIDED, moves_to_win
from bot.ai.levels import STYLES, arrange, choose_move, strongest
from bot.ai.proof import Prover
from bot.ai.search import Search
from bot.ai.tables import BLOCKS, HOME, army, pieces_of
from bot.ai.tools.selfplay import level_player, play_out, rolled_start
from bot.engine import Position
from bot.engine.block import ORIENTATIONS
from bot.engine.board import Side
from bot.engine.placing import Placing
from bot.features.puzzles.rules import all_puzzles
from tests.benchmarks.baseline import baseline_move
from tests.engine.reference import POSITIONS

QUICK = Budget(nodes=2000)


def test_the_searchs_tables_give_the_engines_moves():
    for position in POSITIONS:
        side, barred = position.turn, position.barred(position.turn)
        options = (o for piece in pieces_of(position, side) for o in army(side).options[piece])
        found = {option.move for option in options if option.is_open(position.occupied, barred)}
        assert found == set(position.legal_moves()) or position.winner


def test_best_move_is_legal_even_with_no_time_and_refuses_a_finished_game():
    for position in POSITIONS[:100]:
        if position.legal_moves():
            assert best_move(position, seconds=0) in position.legal_moves()
    with pytest.raises(ValueError, match="no legal move"):
        best_move(Position.parse("-/e7CL blue"), seconds=0)


def turns(position):
    mover, waiter = (pieces_of(position, side)[0] for side in (position.turn, position.turn.other))
    return endings.table(no_touch=position.no_touch)[mover * HOME + waiter]


@pytest.mark.parametrize(("no_touch", "longest"), [(False, 31), (True, 41)])
def test_the_table_of_endings_has_the_known_totals_and_master_plays_it_perfectly(no_touch, longest):
    table = endings.table(no_touch=no_touch)
    assert max(length for length in set(table) if length % 2) == longest
    if not no_touch:
        impossible = HOME * 24
        assert (2 * (len(table) - impossible), 2 * (table.count(0) - impossible)) == (2490624, 7392)

    mover, waiter = divmod(table.index(longest), HOME)
    position = Position((BLOCKS[mover],), (BLOCKS[waiter].mirrored(),), Side.GOLD, no_touch)
    played, history = 0, []
    while not position.winner:
        assert turns(position) == longest - played
        history.append(position)
        position = position.play(best_move(position, seconds=0, history=history[:-1]))
        played += 2 if position.turn is history[-1].turn else 1
    assert (position.winner, played) == (Side.GOLD, longest)


def test_the_shipped_table_is_the_one_that_the_command_builds():
    assert endings.solve(no_touch=True) == endings.table(no_touch=True)


def test_a_decided_score_is_a_proof():
    proved = 0
    for position in filter(Position.legal_moves, POSITIONS):
        score = Search(position, use_endings=False).run(Budget(depth=6, nodes=600)).score
        # The prover does not count on a win in which the winner is Deblockle'd.
        if score > DECIDED and moves_to_win(score) <= 3:
            prover = Prover(position.turn, no_touch=position.no_touch)
            assert prover.wins_within(position, moves_to_win(score)), position
            proved += 1
    assert proved > 15


def test_it_goes_for_the_quickest_win():
    for position, moves in all_puzzles()[:5]:
        verdict = strongest(Search(position), Budget(nodes=40_000))
        assert moves_to_win(verdict.score) == moves
        assert [verdict.move] == Prover(position.turn, no_touch=False).winning_moves(
            position, moves
        )


@pytest.mark.parametrize("level", STYLES)
def test_ahead_it_avoids_a_third_repetition_and_behind_it_takes_one(level):
    ahead = Position.parse("c5TC/a1CH,b1CH,c1CH gold")
    favourite = strongest(Search(ahead), QUICK).move
    assert choose_move(level, ahead, [ahead.play(favourite)] * 2, 1, QUICK) != favourite

    behind = replace(ahead.play(favourite), turn=Side.BLUE)
    way_out = behind.legal_moves()[-1]
    if STYLES[level].depth > 1:
        assert choose_move(level, behind, [behind.play(way_out)] * 2, 1, QUICK) == way_out


def test_it_knows_the_move_limit():
    position = Position.parse("a1CH,d5XT/g1CH,g3CH,g5CH,g7CH gold")
    quiet = [Position.parse("a2CH,d5XT/g1CH,g3CH,g5CH,g7CH gold")] * 99
    assert Search(position, quiet).run(QUICK).move.scores
    no_score = Position.parse("c5TC/g1CH,g3CH gold")
    assert Search(no_score).run(QUICK).score > DECIDED
    assert Search(no_score, [Position.parse("a2CH/g1CH,g3CH gold")] * 99).run(QUICK).score == 0


def test_the_beginner_marks_time_but_does_not_wander():
    steps, rng = Counter(), Random(1)
    for _ in range(10):
        players = dict.fromkeys(Side, level_player("beginner", rng, QUICK))
        positions, outcome = play_out(rolled_start(rng), players)
        assert outcome.winner
        for before, after in pairwise(positions):
            steps[in_all(after, before.turn) - in_all(before, before.turn)] += 1
    assert 0.5 < steps[-1] / steps.total() < 0.8
    assert steps[1] + steps[2] < 0.05 * steps.total()


@pytest.mark.parametrize("level", list(STYLES)[:6])
def test_a_weak_level_never_passes_up_a_block_that_can_score(level):
    chances = [each for each in POSITIONS if any(move.scores for move in each.legal_moves())]
    assert len(chances) > 15
    for seed, position in enumerate(chances * 3):
        assert choose_move(level, position, (), seed, QUICK).scores


def test_strong_levels_place_the_opponents_blocks_further_than_chance():
    rng, gain = Random(1), 0
    for _ in range(5):
        start = rolled_start(rng)
        placed = arrange("master", Placing(start, 0))
        owner = start.turn.other
        assert placed.placed == 4
        assert Counter(b.top for b in placed.position.blocks(owner)) == Counter(
            b.top for b in start.blocks(owner)
        )
        gain += in_all(placed.position, owner) - in_all(start, owner)
    assert gain >= 5


def test_the_benchmarks_baseline_is_a_true_fixed_depth_search():
    def minimax(position, side, depth):
        if position.winner:
            return (1000 + depth) * (1 if position.winner is side else -1)
        if not depth:
            return in_all(position, side.other) - in_all(position, side)
        scores = [minimax(position.play(move), side, depth - 1) for move in position.legal_moves()]
        return (max if position.turn is side else min)(scores)

    for seed in range(4):
        start = rolled_start(Random(seed), blocks=2)
        scores = {move: minimax(start.play(move), start.turn, 2) for move in start.legal_moves()}
        assert scores[baseline_move(start, 3, Random(seed))] == max(scores.values())


def test_an_interrupted_search_neither_plays_nor_proclaims_a_loss_that_it_has_not_proved():
    position = Position.parse("b6HX,c6HX,d7LS/c2XL,c4HS gold")
    assert all(
        strongest(Search(position), Budget(nodes=n)).score > -DECIDED for n in range(500, 9000, 500)
    )


def test_a_quicker_win_is_not_sought_across_the_move_limit():
    quiet = [
        Position.parse(f"a{1 + n % 7}CH,b1{top}{north}/g7CH gold")
        for n, (top, north) in enumerate((ORIENTATIONS * 5)[:99])
    ]
    assert strongest(
        Search(Position.parse("d5HT,g6CL/e7HT gold"), quiet), Budget(nodes=20_000)
    ).move.scores


def test_with_one_block_each_it_sees_the_opponents_repetition_coming():
    cycle = ["e2CL/f6CT gold", "e2HC/f6CT blue", "e2HC/e7LT gold", "e2CL/e7LT blue"]
    *history, position = map(Position.parse, cycle + cycle[:3])
    verdict = strongest(Search(position, history), QUICK)
    assert str(position.play(verdict.move)) != cycle[3]
    assert verdict.score <= DECIDED, "so near a draw, nothing is called forced"
