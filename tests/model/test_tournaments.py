"""Thousands of seeded tournaments, played by the pure rules alone."""

import os
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations, count, pairwise
from random import Random

import pytest

from bot.features.tournaments.rules import progress, swiss
from bot.features.tournaments.rules.progress import Finish, PairSwiss, Start, StorePairings, Wait
from bot.features.tournaments.rules.scoring import podium, standings, trophies
from bot.features.tournaments.rules.tournament import (
    FORFEIT,
    Entrant,
    Pairing,
    Phase,
    Status,
    Tournament,
)
from bot.model.clock import DAY
from bot.model.member import Member
from bot.model.place import Place
from bot.model.terms import Terms

BATCHES = 20 if os.environ.get("SOAK") else 5
START = 1000
THE_BYE = 0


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
    """A game ends, and perhaps a round is held, or someone enters late or changes their status."""
    if games := [each for each in tournament.pairings if each.is_running]:
        game, winner = rng.choice(games), rng.choice(["gold", "blue"] * 4 + ["draw"] * 5)
        winner = "neither" if rng.random() < trouble / 4 else winner
        tournament = tournament.with_pairings([game._replace(winner=winner, ended_at=now)])
    if rng.random() < trouble and (
        free := [e for e in tournament.remaining if e.seed not in tournament.playing]
    ):
        tournament = with_status(tournament, rng.choice(free).seed, rng.choice(list(Status)))
    if rng.random() < trouble / 2 and tournament.has_rounds:
        tournament = replace(tournament, held_until=now + rng.choice([0, 300]))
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
            step = progress.swiss_round(tournament, now)
        check(tournament, step)
        match step:
            case Finish():
                assert all(each.winner for each in tournament.pairings)
                disqualified = tournament.seeds_with(Status.DISQUALIFIED)
                assert not {row.seed for row in standings(tournament)} & {*disqualified}
                return tournament
            case StorePairings(pairings):
                tournament = tournament.with_pairings(pairings)
            case Start(pairings):
                assert not tournament.is_held(now) or any(
                    each.game_id for each in tournament.pairings if each.round == pairings[0].round
                )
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


def colour_faults(pairings):
    """Each time that someone gets a colour a third time running, or a third time more often."""
    had, faults = defaultdict(list), []
    for each in games_of(pairings):
        for seed, colour in ((each.gold, 1), (each.blue, -1)) if each.how != FORFEIT else ():
            had[seed].append(colour)
            if colour * sum(had[seed]) > 2 or had[seed][-3:] == [colour] * 3:
                faults.append((each.round, seed))
    return faults


def is_fair(past, pairs):
    """Whether the colours can be given to these pairs with no new fault."""
    old = len(colour_faults(past))
    return all(
        any(len(colour_faults([*past, Pairing(0, *way)])) == old for way in (pair, pair[::-1]))
        for pair in pairs
        if THE_BYE not in pair
    )


def pairs_of(pairings):
    return [(each.gold, each.blue or THE_BYE) for each in pairings]


def can_go_on(seeds, met, rounds):
    return rounds <= 0 or any(
        can_go_on(seeds, met | set(map(frozenset, pairs)), rounds - 1)
        for pairs in matchings(seeds, met)
    )


def check_against_brute_force(before, step):
    table = [row for row in standings(before) if row.seed in before.active]
    is_pairing = isinstance(step, StorePairings) and not step.pairings[0].number
    is_giving_up = isinstance(step, Finish) and step.cut_short and len(table) > 1
    if not (is_pairing or is_giving_up) or len(table) > 8:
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
        players = rng.randint(2, 8)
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


def won(round_, winner, loser):
    return Pairing(round_, winner, loser, winner="gold")


def forfeit(round_, winner, loser):
    return won(round_, winner, loser)._replace(how=FORFEIT)


def figures(tournament):
    return {row.seed: row[1:4] for row in standings(tournament)}


def test_a_bye_counts_as_ones_own_score_up_to_half_the_rounds_unless_it_ended_by_the_old_rules():
    results = [won(1, 1, 2), Pairing.bye(1, 3), Pairing(2, 3, 1, winner="draw"), Pairing.bye(2, 2)]
    tournament = running("swiss", 3, rounds=2, pairings=results)
    assert figures(tournament) == {3: (1.5, 2.5, 1.75), 1: (1.5, 2.5, 1.75), 2: (1, 2.5, 1)}
    assert figures(replace(tournament, old_ranking=True))[3] == (1.5, 3, 2.25)


def test_forfeits_absences_and_withdrawals_count_as_in_fides_article_16():
    # 4 forfeits round 2 and is gone. 2 sits out round 2 and is back. 5 enters in round 3.
    results = [
        *(won(1, 1, 2), won(1, 4, 3)),
        *(forfeit(2, 1, 4), Pairing.bye(2, 3)),
        *(won(3, 1, 3), won(3, 2, 5)),
    ]
    assert figures(running("swiss", 5, rounds=3, pairings=results)) == {
        # For opponents, 4 has a win, a forfeit and a draw, and 2's absence stays a loss.
        1: (3, 1 + 1.5 + 1, 1 + 1.5 + 1),
        2: (1, 3 + 1 + 0, 0),
        3: (1, 1.5 + 1 + 3, 1),
        4: (1, 1 + 1 + 1, 1),
        5: (0, 0 + 0 + 1, 0),
    }


def test_whoever_misses_most_of_a_round_robin_is_left_out_with_their_results():
    results = [
        won(1, 4, 1),
        won(1, 2, 3),
        won(2, 1, 2),
        forfeit(2, 3, 4),
        won(3, 1, 3),
        forfeit(3, 2, 4),
    ]
    tournament = running("round-robin", 4, pairings=results)
    assert [row[:2] for row in standings(tournament)] == [(1, 2), (2, 1), (3, 0)]
    assert len(standings(replace(tournament, old_ranking=True))) == 4


def test_in_an_arena_never_playing_ranks_below_losing():
    tournament = running("arena", 3, minutes=5, pairings=[won(1, 2, 3)])
    assert [row.seed for row in standings(tournament)] == [2, 3, 1]
    assert trophies(tournament) == {2: 1, 3: 2}


def test_a_knockouts_third_places_have_trophies_and_the_podium_closes_up():
    tournament = running("knockout", 4, pairings=[won(1, 1, 4), won(1, 2, 3), won(2, 1, 2)])
    assert trophies(tournament) == {1: 1, 2: 2, 3: 3, 4: 3}
    without = podium(with_status(tournament, 1, Status.DISQUALIFIED))
    assert [(row.seed, row.rank) for row in without] == [(2, 1), (3, 2), (4, 2)]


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
