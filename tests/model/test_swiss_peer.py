"""Swiss pairings beside those of py4swiss, which implements FIDE's Dutch system."""

import os
import platform

import pytest

from bot.features.tournaments.rules import swiss
from bot.features.tournaments.rules.progress import StorePairings
from bot.features.tournaments.rules.scoring import standings
from tests.support.tournaments import (
    THE_BYE,
    can_go_on,
    colour_faults,
    is_fair,
    pairs_of,
    play,
    running,
    seeded,
)

if platform.machine() == "aarch64":
    pytest.skip("py4swiss has no wheel for ARM Linux", allow_module_level=True)

from py4swiss.engines import DutchEngine
from py4swiss.engines.common import PairingError
from py4swiss.trf import ParsedTrf
from py4swiss.trf.results import RoundResult
from py4swiss.trf.sections import PlayerSection, XSection


def pairs_by_fide(tournament):
    """The next round as py4swiss pairs it, or None if it cannot."""
    tokens = {1: "1", 0.5: "=", 0: "0"}

    def result(pairing, seed):
        if not pairing.blue:
            return "0000 - U"
        colour = "w" if seed == pairing.gold else "b"
        return f"{pairing.opponent_of(seed):4} {colour} {tokens[pairing.points_of(seed)]}"

    players = [
        PlayerSection(
            code="001",
            starting_number=row.seed,
            points_times_ten=round(10 * row.points),
            rank=row.rank,
            results=[RoundResult.from_string(result(each, row.seed)) for each in row.results],
        )
        for row in sorted(standings(tournament))
    ]
    trf = ParsedTrf(player_sections=players, x_section=XSection(number_of_rounds=tournament.rounds))
    try:
        return [(each.white, each.black) for each in DutchEngine.generate_pairings(trf)]
    except PairingError:
        return None


@pytest.mark.parametrize("batch", range(20 if os.environ.get("SOAK") else 1))
def test_the_leaders_opponent_is_no_further_off_than_by_fides_dutch_system(batch):
    def check(before, step):
        is_pairing = isinstance(step, StorePairings) and before.pairings
        if not (is_pairing and (theirs := pairs_by_fide(before))):
            return
        leader, *_ = table = standings(before)
        points = {row.seed: row.points for row in table} | {THE_BYE: -99}

        def opponents_score(pairs):
            return next(points[sum(pair) - leader.seed] for pair in pairs if leader.seed in pair)

        if opponents_score(pairs_of(step.pairings)) < opponents_score(theirs):
            seeds = [seed for pair in theirs for seed in pair]
            met = set(map(frozenset, pairs_of(before.pairings) + theirs))
            later = before.rounds - before.round - 1
            assert not (is_fair(before.pairings, theirs) and can_go_on(seeds, met, later))

    for rng, _ in seeded(batch, size=50):
        players = rng.randint(4, 40)
        rounds = swiss.rounds_for(players, rng.choice([None, None, 4, 5, 7]))
        done = play(running("swiss", players, rounds=rounds), rng, 0, check)
        assert done.round == rounds
        assert rounds > players - 3 or not colour_faults(done.pairings)
