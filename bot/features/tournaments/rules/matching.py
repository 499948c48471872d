"""Splitting an even number of players into pairs, when only some pairs are allowed."""

from collections.abc import Collection, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count

Pair = tuple[int, int]

_MOST_STEPS = 5_000


def cheapest_first(players: int, costs: Mapping[Pair, int]) -> Iterator[list[Pair]]:
    """Yield every way to pair all the players, from the lowest total cost up.

    `players` is their number, and only the pairs in `costs` are allowed.
    """
    # Murty's method: every other way keeps some first pairs of the last, and lacks the next.
    queue: list[tuple[int, list[Pair], int, set[Pair]]] = []

    def queue_cheapest(kept: list[Pair], banned: set[Pair]) -> None:
        taken = {player for pair in kept for player in pair}
        left = {p: cost for p, cost in costs.items() if p not in banned and taken.isdisjoint(p)}
        if 2 * len(pairs := kept + _cheapest(left)) == players:
            heappush(queue, (sum(costs[pair] for pair in pairs), pairs, len(kept), banned))

    queue_cheapest([], set())
    while queue:
        _, pairs, kept, banned = heappop(queue)
        yield pairs
        for index in range(kept, len(pairs)):
            queue_cheapest(pairs[:index], banned | {pairs[index]})


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """Return as many of these pairs as can be had with no player twice, at the lowest cost."""
    # networkx is large, so only the worker that pairs loads it.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, -cost) for pair, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return [pair for pair in costs if pair in found or pair[::-1] in found]


def can_play(rounds: int, players: Collection[int], allowed: Collection[Pair]) -> bool:
    """Whether all the players can be paired in this many rounds, using no allowed pair twice.

    It answers no if a search of a few thousand steps finds no way.
    """
    opponents: dict[int, set[int]] = {player: set() for player in players}
    for one, other in allowed:
        opponents[one].add(other)
        opponents[other].add(one)
    steps = count()

    def finish(rounds: int, unpaired: set[int]) -> bool:
        if not unpaired:
            return rounds == 1 or finish(rounds - 1, set(players))
        one = min(unpaired, key=lambda player: len(opponents[player] & unpaired))
        for other in opponents[one] & unpaired:
            if next(steps) > _MOST_STEPS:
                break
            opponents[one].remove(other)
            opponents[other].remove(one)
            if finish(rounds, unpaired - {one, other}):
                return True
            opponents[one].add(other)
            opponents[other].add(one)
        return False

    # By Dirac's theorem, a round can always be paired while each player has half the field to meet.
    fewest = min(map(len, opponents.values()))
    return not rounds or 2 * (fewest - rounds + 1) >= len(players) or finish(rounds, set(players))
