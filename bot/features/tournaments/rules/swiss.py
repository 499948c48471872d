"""Swiss pairing: players with equal scores meet, and no pair meets twice."""

from collections.abc import Sequence
from itertools import combinations, groupby

from bot.features.tournaments.rules.colours import Colours
from bot.features.tournaments.rules.scoring import Row
from bot.features.tournaments.rules.tournament import Pairing

_THE_BYE = 0
_MOST_COLOUR_LEAD = 2
# Weights of a pair's costs. Each outweighs any sum of the later ones, with up to 128 players.
_BYE, _COLOUR_LIMIT, _SCORE, _COLOUR_WISH = 10**14, 10**12, 10**6, 10**2


def usual_rounds(players: int) -> int:
    """Return the default number of rounds: enough for one winner, and at least 3 if possible."""
    return min(players - 1, max(3, (players - 1).bit_length()))


def next_round(table: Sequence[Row], past: Sequence[Pairing], round_: int) -> list[Pairing] | None:
    """Pair a Swiss round, matching similar scores, with no rematch and a bye if the count is odd.

    `table` is the players' standings, best first, and `past` the earlier pairings. Returns None if
    not all can be paired. It takes up to a second, and networkx is large, so call it in a worker.
    """
    import networkx

    seeds, colours = [row.seed for row in table], Colours(past)
    met = {frozenset(each.seeds) for each in past}
    costs = _costs(table, colours)
    if len(seeds) % 2:
        costs |= {(seed, _THE_BYE): _BYE * place for place, seed in enumerate(reversed(seeds))}
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(
        (*pair, -cost) for pair, cost in costs.items() if frozenset(pair) - {_THE_BYE} not in met
    )
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    if 2 * len(matching) < len(seeds):
        return None

    order = [*seeds, _THE_BYE].index
    pairs = sorted((sorted(pair, key=order) for pair in matching), key=lambda pair: order(pair[0]))
    # Where colour histories are equal, alternate by board, so that not all favourites are Gold.
    games = [
        colours.pair(round_, *(pair[::-1] if board % 2 else pair))
        for board, pair in enumerate(pair for pair in pairs if _THE_BYE not in pair)
    ]
    return games + [Pairing.bye(round_, pair[0]) for pair in pairs if _THE_BYE in pair]


def _costs(table: Sequence[Row], colours: Colours) -> dict[tuple[int, int], int]:
    group_size = {points: len([*rows]) for points, rows in groupby(table, lambda row: row.points)}
    costs = {}
    for (above, one), (below, other) in combinations(enumerate(table), 2):
        leads = colours.lead[one.seed], colours.lead[other.seed]
        gap = round(2 * (one.points - other.points))
        # Among players with the same score, the top half meets the bottom half.
        apart = 1 if gap else group_size[one.points] // 2
        costs[one.seed, other.seed] = (
            _COLOUR_LIMIT * (min(leads) >= _MOST_COLOUR_LEAD or max(leads) <= -_MOST_COLOUR_LEAD)
            + _SCORE * gap**2
            + _COLOUR_WISH * (leads[0] * leads[1] > 0)
            + min(abs(below - above - apart), _COLOUR_WISH - 1)
        )
    return costs
