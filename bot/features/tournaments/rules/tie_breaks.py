"""The strength of each player's opponents, from which Buchholz and Sonneborn-Berger are summed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.tournaments.rules.tournament import FORFEIT, Pairing

Results = Mapping[int, Sequence[Pairing]]
"""Each seed's decided pairings."""


class Meeting(NamedTuple):
    """The points that a player took from one round, and the score that its opponent counts for."""

    points: float
    opponents_score: float


def by_points(results: Results, points: Mapping[int, float]) -> dict[int, list[Meeting]]:
    """Count each opponent for the points that they have. A bye counts for the player's own."""
    return {
        seed: [
            Meeting(each.points_of(seed), points[each.opponent_of(seed) or seed]) for each in own
        ]
        for seed, own in results.items()
    }


def by_fide(
    results: Results,
    points: Mapping[int, float],
    pairings: Sequence[Pairing],
    disqualified: Sequence[int],
) -> dict[int, list[Meeting]]:
    """Count the rounds of a Swiss as article 16 of FIDE's tie-break rules (C.07, March 2026) does.

    An unplayed round counts as an opponent with the player's own score. That is capped at the
    scheduled opponent's score for a forfeit, and at half the rounds for a bye or an absence. A
    game against a disqualified player counts like a bye, so that their victims lose nothing by it.
    """
    rounds = max((each.round for each in pairings), default=0)
    absences = {seed: set(range(1, rounds + 1)) for seed in results}
    last_present = dict.fromkeys(results, 0)
    for each in pairings:
        for seed in each.seeds:
            absences[seed].discard(each.round)
            if not each.was_forfeited_by(seed):
                last_present[seed] = each.round
    # For their opponents, the rounds after a player has stopped count as draws.
    adjusted = {
        seed: points[seed] + sum(round_ > last_present[seed] for round_ in absences[seed]) / 2
        for seed in results
    }

    def opponents_score(seed: int, pairing: Pairing | None) -> float:
        if not (pairing and (opponent := pairing.opponent_of(seed))) or opponent in disqualified:
            return min(points[seed], rounds / 2)
        theirs = adjusted[opponent]
        return min(points[seed], theirs) if pairing.how == FORFEIT else theirs

    return {
        seed: [Meeting(each.points_of(seed), opponents_score(seed, each)) for each in own]
        + [Meeting(0, opponents_score(seed, None))] * len(absences[seed])
        for seed, own in results.items()
    }
