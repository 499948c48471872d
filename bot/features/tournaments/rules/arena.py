"""Arena pairing: until time is up, each free player meets the free player nearest in score."""

from collections import defaultdict
from collections.abc import Callable
from itertools import combinations

from bot.features.tournaments.rules.colours import Colours
from bot.features.tournaments.rules.tournament import Pairing, Tournament

WAIT_FOR_A_NEW_OPPONENT = 30
"""Seconds before a rematch, without which the same two players would keep meeting."""
_ENOUGH_TO_CHOOSE_WHO_WAITS = 5


def next_pairings(tournament: Tournament, free: list[int], now: int) -> list[Pairing]:
    """Pair an arena's free players, given best first, each with one close in the standings.

    Two who have just met are paired again only as a last resort, and while others are playing not
    a third time running. A pairing's round is one more than the larger of its players' game counts.
    """
    last = {seed: each for each in tournament.pairings for seed in each.seeds}
    opponents: defaultdict[int, list[int | None]] = defaultdict(list)
    for each in tournament.pairings:
        for seed in each.seeds:
            opponents[seed].append(each.opponent_of(seed))

    def have_just_met(one: int, other: int, times: int = 1) -> bool:
        return any(opponents[a][-times:] == [b] * times for a, b in ((one, other), (other, one)))

    pairs = _nearest_pairs(_without_odd_player(free, last), have_just_met)
    if not pairs and len(free) > 1:
        ended_at = max(last[seed].ended_at or 0 for seed in free if seed in last)
        if not tournament.playing:
            pairs = [(free[0], free[1])]
        elif now >= ended_at + WAIT_FOR_A_NEW_OPPONENT:
            pairs = [pair for pair in combinations(free, 2) if not have_just_met(*pair, 2)][:1]
    colours = Colours(tournament.pairings)
    return [colours.pair(max(len(opponents[seed]) for seed in pair) + 1, *pair) for pair in pairs]


def _without_odd_player(free: list[int], last: dict[int, Pairing]) -> list[int]:
    """Return the seeds in `free`, less the one who played most recently if their number is odd.

    A list of fewer than five is left whole. `last` has each seed's latest pairing.
    """
    if len(free) % 2 == 0 or len(free) < _ENOUGH_TO_CHOOSE_WHO_WAITS:
        return free
    waits = max(reversed(free), key=lambda seed: (last[seed].ended_at or 0) if seed in last else 0)
    return [seed for seed in free if seed != waits]


def _nearest_pairs(
    free: list[int], have_just_met: Callable[[int, int], bool]
) -> list[tuple[int, int]]:
    """Pair each seed in `free`, in order, with the next one that it has not just played.

    If two are left over, they exchange partners with the last pair, unless that makes a rematch.
    """
    pairs, left, waiting = [], [], list(free)
    while waiting:
        one = waiting.pop(0)
        if other := next((each for each in waiting if not have_just_met(one, each)), None):
            waiting.remove(other)
            pairs.append((one, other))
        else:
            left.append(one)
    for order in (left, left[::-1]) if pairs and len(left) == 2 else ():
        swapped = list(zip(pairs[-1], order, strict=True))
        if not any(have_just_met(*pair) for pair in swapped):
            return pairs[:-1] + swapped
    return pairs
