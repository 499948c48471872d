"""Swiss pairing: players with equal scores meet, and no pair meets twice."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice

from bot.features.tournaments.rules.colours import Colours
from bot.features.tournaments.rules.matching import Pair, can_play, cheapest_first
from bot.features.tournaments.rules.scoring import Row
from bot.features.tournaments.rules.tournament import Pairing

_THE_BYE = 0
"""The seed that stands for the bye, which is paired like a player."""
_MOST_TRIES = 20
_MORE_THAN_ALL_GAPS = 10**4
_MORE_THAN_ANY_TOTAL = 10**6


def rounds_for(players: int, asked: int | None) -> int:
    """Return how many rounds a Swiss has: as many as were asked for, if it has the opponents.

    The default is enough for one winner, and at least 3 if possible.
    """
    if asked:
        return min(asked, players - 1 + players % 2)
    return min(players - 1, max(3, (players - 1).bit_length()))


def next_round(
    table: Sequence[Row], past: Sequence[Pairing], round_: int, rounds: int
) -> list[Pairing] | None:
    """Pair one of a Swiss's `rounds`, with no rematch, and with a bye if the field is odd.

    `table` is the players' standings, best first, and `past` the earlier pairings. Returns None if
    not all can be paired. It takes up to a second, so call it in a worker.
    """
    seeds, colours = [row.seed for row in table] + [_THE_BYE] * (len(table) % 2), Colours(past)
    met = {frozenset((each.gold, each.blue or _THE_BYE)) for each in past}
    costs = {p: cost for p, cost in _costs(table, colours).items() if frozenset(p) not in met}
    if not (pairs := _cheapest_with_rounds_left(rounds - round_, seeds, costs)):
        return None
    pairs.sort(key=lambda pair: seeds.index(pair[0]))
    # Where colour histories are equal, alternate by board, so that not all favourites are Gold.
    games = [
        colours.pair(round_, *(pair[::-1] if board % 2 else pair))
        for board, pair in enumerate(pair for pair in pairs if _THE_BYE not in pair)
    ]
    return games + [Pairing.bye(round_, pair[0]) for pair in pairs if _THE_BYE in pair]


def _cheapest_with_rounds_left(
    later_rounds: int, seeds: list[int], costs: dict[Pair, int]
) -> list[Pair]:
    """Return the cheapest pairing of this round after which the later rounds can be paired too.

    If none of the 20 cheapest is such, it returns the very cheapest, or [] if there is no pairing.
    """
    opponents = Counter(seed for pair in costs for seed in pair)
    # After withdrawals, some players may have too few opponents left for all of those rounds.
    later_rounds = min(later_rounds, *(opponents[seed] - 1 for seed in seeds))
    cheapest: list[Pair] = []
    for pairs in islice(cheapest_first(len(seeds), costs), _MOST_TRIES):
        if can_play(later_rounds, seeds, costs.keys() - pairs):
            return pairs
        cheapest = cheapest or pairs
    return cheapest


def _costs(table: Sequence[Row], colours: Colours) -> dict[Pair, int]:
    """Return how undesirable each pair of seeds is, and each bye. The higher-placed is first.

    A cost has these parts, and any amount of one outweighs all that follow it:

    1. a player would get a colour that they may not have;
    2. how far the leader's opponent is behind, where a bye is furthest of all;
    3. the score of the player with the bye;
    4. for each score from the highest down, a player leaves that score group, and how far;
    5. how far from the bottom the player with the bye stands;
    6. both are due the same colour;
    7. how far the pair is from the top half of a score group meeting its bottom half.
    """
    group_size = Counter(row.points for row in table)
    costs = {}
    for (above, one), (below, other) in combinations(enumerate(table), 2):
        gap = round(2 * (one.points - other.points))
        ideal_distance = 1 if gap else group_size[one.points] // 2
        costs[one.seed, other.seed] = _as_one_number(
            colours.must_have_same(one.seed, other.seed),
            gap if above == 0 else 0,
            0,
            *(_MORE_THAN_ALL_GAPS + gap if gap and of == one.points else 0 for of in group_size),
            0,
            colours.are_due_same(one.seed, other.seed),
            abs(below - above - ideal_distance),
        )
    for height, row in enumerate(reversed(table)) if len(table) % 2 else ():
        leader_gap = _MORE_THAN_ALL_GAPS if row is table[0] else 0
        no_groups = [0] * len(group_size)
        costs[row.seed, _THE_BYE] = _as_one_number(
            0, leader_gap, round(2 * row.points), *no_groups, height, 0, 0
        )
    return costs


def _as_one_number(*parts: int) -> int:
    """Combine the parts of a cost into one number, like digits, the most important first."""
    total = 0
    for part in parts:
        total = total * _MORE_THAN_ANY_TOTAL + part
    return total
