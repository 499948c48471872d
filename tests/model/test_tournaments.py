"""Thousands of seeded tournaments, played by the pure rules alone."""

import os
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from bot.features.tournaments.rules import swiss
from bot.features.tournaments.rules.progress import Finish, StorePairings
from bot.features.tournaments.rules.scoring import standings
from bot.model.clock import DAY
from tests.support.tournaments import (
    THE_BYE,
    can_go_on,
    colour_faults,
    games_of,
    is_fair,
    leads,
    matchings,
    pairs_of,
    play,
    running,
    seeded,
)

BATCHES = 20 if os.environ.get("SOAK") else 5


def check_against_brute_force(before, step):
    table = [row for row in standings(before) if row.seed in before.active]
    is_pairing = isinstance(step, StorePairings) and not step.pairings[0].number
    is_giving_up = isinstance(step, Finish) and step.cut_short and len(table) > 1
    if not (is_pairing or is_giving_up) or len(table) > 10:
        return
    seeds = [row.seed for row in table] + [THE_BYE] * (len(table) % 2)
    points, met = (
        {row.seed: row.points for row in table},
        set(map(frozenset, pairs_of(before.pairings))),
    )
    legal = list(matchings(seeds, met))
    assert bool(legal) == is_pairing
    if not is_pairing:
        return
    chosen, later = pairs_of(step.pairings), before.rounds - before.round - 1
    assert set(map(frozenset, chosen)) in [set(map(frozenset, pairs)) for pairs in legal]

    def leaves_the_rounds(pairs):
        return can_go_on(seeds, met | set(map(frozenset, pairs)), later)

    def cost(pairs):
        """The leader's gap, the bye's score, then who leaves each score group from the top."""
        scores = [sorted(points.get(seed, -99) for seed in pair) for pair in pairs]
        [leaders] = [each for each, pair in zip(scores, pairs, strict=True) if seeds[0] in pair]
        gaps = [
            [high - low for low, high in scores if 0 <= low < high == group]
            for group in sorted(set(points.values()), reverse=True)
        ]
        bye = [high for low, high in scores if low < 0]
        return leaders[1] - leaders[0], bye, [(len(each), sum(each)) for each in gaps]

    if lasting := list(filter(leaves_the_rounds, legal)):
        assert leaves_the_rounds(chosen)
        if fair := [pairs for pairs in lasting if is_fair(before.pairings, pairs)]:
            assert colour_faults([*before.pairings, *step.pairings]) == colour_faults(
                before.pairings
            )
            assert cost(chosen) == min(map(cost, fair))


@pytest.mark.parametrize("batch", range(BATCHES))
def test_swiss_pairings_are_the_best_that_brute_force_finds(batch):
    for rng, trouble in seeded(batch):
        players = rng.randint(2, 10)
        rounds = swiss.rounds_for(players, rng.randint(1, 7))
        done = play(
            running("swiss", players, rounds=rounds), rng, trouble, check_against_brute_force
        )
        assert done.round == rounds or (trouble and done.round < rounds)


@pytest.mark.parametrize(("players", "rounds"), [(9, 9), (10, 7), (10, 9), (14, 13), (20, 19)])
def test_a_swiss_with_nearly_as_many_rounds_as_players_plays_them_all(players, rounds):
    for seed in range(5):
        assert play(running("swiss", players, rounds=rounds), Random(seed), 0).round == rounds


def test_a_swiss_of_128_keeps_its_colours_even():
    done = play(running("swiss", 128, rounds=4), Random(1), trouble=0)
    assert len({frozenset(each.seeds) for each in done.pairings}) == 4 * 64
    assert max(map(abs, leads(done.pairings).values())) <= 2


@pytest.mark.parametrize("batch", range(BATCHES))
def test_in_a_round_robin_all_meet_once_with_colours_one_apart(batch):
    for rng, trouble in seeded(batch):
        players = rng.choice([*range(2, 10)] * 4 + [19, 20])
        done = play(running("round-robin", players, clock=rng.choice([600, DAY])), rng, trouble)
        assert sorted(tuple(sorted(each.seeds)) for each in done.pairings) == [
            *combinations(range(1, players + 1), 2)
        ]
        assert max(map(abs, leads(done.pairings).values())) <= 1
        assert (
            max(
                Counter(
                    (each.round, seed) for each in done.pairings for seed in each.seeds
                ).values()
            )
            == 1
        )


@pytest.mark.parametrize("batch", range(BATCHES))
def test_a_knockout_gives_byes_to_the_top_seeds_and_replays_draws_twice(batch):
    for rng, trouble in seeded(batch):
        players = rng.randint(2, 20)
        done, size = (
            play(running("knockout", players), rng, trouble),
            2 ** (players - 1).bit_length(),
        )
        first = [each for each in done.pairings if each.round == 1]
        assert sorted(each.gold for each in first if not each.blue) == [
            *range(1, size - players + 1)
        ]
        assert all(sum(each.seeds) == size + 1 for each in games_of(first))
        for tie in {frozenset(each.seeds) for each in games_of(done.pairings)}:
            *drawn, last = games = [each for each in done.pairings if {*each.seeds} == tie]
            assert all(each.winner == "draw" for each in drawn)
            assert len(games) == 3 if last.winner == "draw" else len(games) <= 3
            assert all(a.gold == b.blue for a, b in pairwise(games))
            through = {min(tie)} if last.winner == "draw" else {s for s in tie if last.points_of(s)}
            later = {
                seed for each in done.pairings if each.round > last.round for seed in each.seeds
            }
            assert later & tie == (through if 2**last.round < size else set())
        if not trouble:
            assert [row.rank for row in standings(done)][:3] == [1, 2, 3][:players]


@pytest.mark.parametrize("batch", range(BATCHES))
def test_an_arena_repeats_no_opponent_while_another_is_free(batch):
    def check(before, step):
        if isinstance(step, StorePairings) and not step.pairings[0].number:
            last = {seed: each for each in before.pairings for seed in each.seeds}
            free = {*before.active} - {*before.playing}
            for each in step.pairings:
                if all(
                    seed in last and {*last[seed].seeds} == {*each.seeds} for seed in each.seeds
                ):
                    assert free == {*each.seeds}
                for seed in each.seeds if before.playing else ():
                    met = [old.opponent_of(seed) for old in before.pairings if seed in old.seeds]
                    assert met[-2:] != [each.opponent_of(seed)] * 2

    for rng, trouble in seeded(batch):
        players = rng.randint(2, 12)
        done = play(running("arena", players, minutes=rng.randint(5, 20)), rng, trouble, check)
        merits = [(row.points, row.has_played, -len(row.results)) for row in standings(done)]
        assert merits == sorted(merits, reverse=True)
        assert trouble or len({seed for each in done.pairings for seed in each.seeds}) == players
