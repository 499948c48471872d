"""Standings, tie-breaks and podiums, from results given one by one."""

from dataclasses import replace

from bot.features.tournaments.rules.scoring import podium, standings, trophies
from bot.features.tournaments.rules.tournament import (
    FORFEIT,
    Pairing,
    Status,
)
from tests.support.tournaments import running, with_status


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
