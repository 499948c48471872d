"""Thousands of seeded tournaments, played by the pure rules alone."""

import os
from collections import Counter
from dataclasses import replace
from itertools import combinations, count, pairwise
from random import Random

import pytest

from bot.features.tournaments.rules import progress
from bot.features.tournaments.rules.progress import Finish, PairSwiss, Start, StorePairings, Wait
from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import Entrant, Pairing, Phase, Status, Tournament
from bot.model.clock import DAY
from bot.model.member import Member
from bot.model.place import Place
from bot.model.terms import Terms

BATCHES = 20 if os.environ.get("SOAK") else 5
START = 1000


def running(format_, players, *, clock=600, pairings=(), **options):
    return Tournament(
        id=1,
        number=1,
        place=Place(1, 1),
        organiser=Member(5, ""),
        name="",
        format=format_,
        terms=Terms(clock=clock),
        created_at=0,
        phase=Phase.RUNNING,
        started_at=START,
        entrants=tuple(Entrant(seed, Member(seed + 10, "")) for seed in range(1, players + 1)),
        **options,
    ).with_pairings(list(pairings))


def with_status(tournament, seed, status):
    entrants = (e._replace(status=status) if e.seed == seed else e for e in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def something_happens(tournament, rng, now, trouble):
    """A game ends, and perhaps someone enters late, withdraws, fails to show or comes back."""
    if games := [each for each in tournament.pairings if each.is_running]:
        game, winner = rng.choice(games), rng.choice(["gold", "blue"] * 4 + ["draw"] * 5)
        winner = "neither" if rng.random() < trouble / 4 else winner
        tournament = tournament.with_pairings([game._replace(winner=winner, ended_at=now)])
    if rng.random() < trouble and (
        free := [e for e in tournament.remaining if e.seed not in tournament.playing]
    ):
        tournament = with_status(tournament, rng.choice(free).seed, rng.choice(list(Status)))
    if rng.random() < trouble and tournament.takes_entries(now):
        seed = len(tournament.entrants) + 1
        tournament = replace(
            tournament, entrants=(*tournament.entrants, Entrant(seed, Member(seed + 10, "")))
        )
    return tournament


def play(tournament, rng, trouble, check=lambda before, step: None):
    now, ids = START, count(1)
    for _ in range(5000):
        step = progress.next_step(tournament, now)
        if isinstance(step, PairSwiss):
            step = progress.swiss_round(tournament)
        check(tournament, step)
        match step:
            case Finish():
                assert all(each.winner for each in tournament.pairings)
                return tournament
            case StorePairings(pairings):
                tournament = tournament.with_pairings(pairings)
            case Start(pairings):
                assert {seed for each in pairings for seed in each.seeds} <= {*tournament.active}
                tournament = tournament.with_pairings(
                    [each._replace(game_id=next(ids)) for each in pairings]
                )
                assert max(Counter(tournament.playing).values()) <= (
                    3 if tournament.is_league else 1
                )
            case Wait(until):
                assert tournament.playing or until > now, "it never waits for nothing"
                now = now + rng.randint(1, 90) if tournament.playing else until
                tournament = something_happens(tournament, rng, now, trouble)
    pytest.fail("it never ended")


def seeded(batch, size=100):
    for seed in range(batch * size, (batch + 1) * size):
        yield (rng := Random(seed)), rng.choice([0, 0, 0.05, 0.25])


def games_of(pairings):
    return [each for each in pairings if each.blue]


def leads(pairings):
    lead = Counter(each.gold for each in games_of(pairings))
    lead.subtract(each.blue for each in games_of(pairings))
    return lead


def matchings(seeds, met):
    if not seeds:
        yield []
    for other in seeds[1:]:
        if frozenset((seeds[0], other)) not in met:
            for rest in matchings([each for each in seeds[1:] if each != other], met):
                yield [(seeds[0], other), *rest]


def check_against_brute_force(before, step):
    table = [row for row in standings(before) if row.seed in before.active]
    is_pairing = isinstance(step, StorePairings) and not step.pairings[0].number
    is_giving_up = isinstance(step, Finish) and step.cut_short and len(table) > 1
    if not (is_pairing or is_giving_up) or len(table) > 10:
        return
    seeds, points = [row.seed for row in table], {row.seed: row.points for row in table}
    met, lead = {frozenset(each.seeds) for each in before.pairings}, leads(before.pairings)
    byes = [seed for seed in reversed(seeds) if {seed} not in met] if len(seeds) % 2 else [None]
    options = ((bye, [*matchings([each for each in seeds if each != bye], met)]) for bye in byes)
    bye, legal = next(((bye, legal) for bye, legal in options if legal), (None, []))
    assert bool(legal) == is_pairing
    if is_pairing:

        def cost(pairs):
            clashes = sum(
                lead[a] * lead[b] > 0 and min(abs(lead[a]), abs(lead[b])) >= 2 for a, b in pairs
            )
            return clashes, sum((points[a] - points[b]) ** 2 for a, b in pairs)

        pairs = [each.seeds for each in games_of(step.pairings)]
        assert [each.gold for each in step.pairings if not each.blue] == [bye] * bool(bye)
        assert sorted(seed for each in step.pairings for seed in each.seeds) == sorted(seeds)
        assert not met & set(map(frozenset, pairs))
        assert cost(pairs) == min(map(cost, legal))
        after = leads([*before.pairings, *step.pairings])
        if not cost(pairs)[0]:
            assert all(abs(after[seed]) <= max(2, abs(lead[seed])) for seed in seeds)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_swiss_pairings_are_the_best_that_brute_force_finds(batch):
    for rng, trouble in seeded(batch):
        rounds = rng.randint(1, 7)
        done = play(
            running("swiss", rng.randint(2, 10), rounds=rounds),
            rng,
            trouble,
            check_against_brute_force,
        )
        assert max(each.round for each in done.pairings) <= rounds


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

    for rng, trouble in seeded(batch):
        players = rng.randint(2, 12)
        done = play(running("arena", players, minutes=rng.randint(5, 20)), rng, trouble, check)
        merits = [(row.points, -len(row.results)) for row in standings(done)]
        assert merits == sorted(merits, reverse=True)
        assert trouble or len({seed for each in done.pairings for seed in each.seeds}) == players


def won(round_, winner, loser):
    return Pairing(round_, winner, loser, winner="gold")


def test_a_bye_is_a_win_against_an_opponent_with_ones_own_score():
    results = [won(1, 1, 2), Pairing.bye(1, 3), Pairing(2, 3, 1, winner="draw"), Pairing.bye(2, 2)]
    table = standings(running("swiss", 3, rounds=2, pairings=results))
    assert [(*row[:4], row.rank) for row in table] == [
        (3, 1.5, 3, 2.25, 1),
        (1, 1.5, 2.5, 1.75, 2),
        (2, 1, 2.5, 1, 3),
    ]


def test_head_to_head_comes_after_sonneborn_berger_and_equals_share_a_rank():
    circle = [won(1, 1, 2), won(2, 2, 3), won(3, 3, 1)]
    assert [row.rank for row in standings(running("round-robin", 3, pairings=circle))] == [1, 1, 1]
    level = [
        won(1, 2, 1),
        won(2, 1, 3),
        won(3, 4, 2),
        won(4, 3, 5),
        won(5, 2, 6),
        won(6, 1, 7),
        won(7, 7, 5),
    ]
    one, two = (row for row in standings(running("round-robin", 7, pairings=level)) if row.seed < 3)
    assert (one.points, one.sonneborn_berger) == (two.points, two.sonneborn_berger)
    assert (one.seed, one.rank, two.rank) == (2, 1, 2)
