"""Round-robin pairing: everyone meets once, by rounds or, in a league, when both are free."""

from collections import Counter
from itertools import combinations

from bot.features.tournaments.rules.tournament import Pairing, Tournament

_LEAGUE_GAMES_AT_ONCE = 3


def all_pairings(players: int) -> list[Pairing]:
    """Schedule every game of a round-robin by the circle method."""
    size = players - 1 + players % 2
    pairings = []
    for one, other in combinations(range(size), 2):
        gold, blue = (one, other) if (other - one) % 2 else (other, one)
        pairings.append(Pairing((one + other) % size + 1, gold + 1, blue + 1))
    for resting in range(size) if size < players else ():
        round_ = 2 * resting % size + 1
        pair = (resting + 1, players) if round_ % 2 else (players, resting + 1)
        pairings.append(Pairing(round_, *pair))
    return sorted(pairings)


def due_in_a_league(tournament: Tournament) -> list[Pairing]:
    """Return the pairings to start now in a league (a round-robin with no fixed rounds).

    Nobody gets more than three games at once. A paused player's pairings are returned only once no
    other game is running or can start.
    """
    waiting = [each for each in tournament.pairings if each.is_waiting]
    running, active, due = Counter(tournament.playing), set(tournament.active), []
    for each in waiting:
        if all(seed in active and running[seed] < _LEAGUE_GAMES_AT_ONCE for seed in each.seeds):
            running.update(each.seeds)
            due.append(each)
    return due if running else waiting
