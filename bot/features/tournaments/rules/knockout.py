"""Knockout: seeded, with byes for the top seeds, and draws replayed."""

from collections import defaultdict
from collections.abc import Sequence

from bot.engine import Ending
from bot.features.tournaments.rules.colours import Colours
from bot.features.tournaments.rules.tournament import Pairing

_MOST_REPLAYS = 2

Line = list[int | None]
"""The seeds in one round, in the bracket's order. None is a place that nobody fills."""


def bracket(players: int, pairings: Sequence[Pairing]) -> list[Line]:
    """Each round's line as far as all is decided. The last of a whole bracket is its winner."""
    order = [1]
    while len(order) < players:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    lines: list[Line] = [[seed if seed <= players else None for seed in order]]
    while len(lines[-1]) > 1:
        ties = [_games(pairings, len(lines), tie) for tie in _ties(lines[-1])]
        if any(
            tie and not _is_decided(games)
            for tie, games in zip(_ties(lines[-1]), ties, strict=True)
        ):
            break
        lines.append([goes_through(games) if games else None for games in ties])
    return lines


def next_pairings(players: int, pairings: Sequence[Pairing]) -> list[Pairing]:
    """The replays that are owed, or else a new round."""
    lines, colours, new = bracket(players, pairings), Colours(pairings), []
    round_ = len(lines)
    for tie in _ties(lines[-1]) if len(lines[-1]) > 1 else ():
        games = _games(pairings, round_, tie)
        if tie and not games:
            new.append(
                colours.pair(round_, *sorted(tie)) if tie[1:] else Pairing.bye(round_, tie[0])
            )
        elif games and games[-1].winner and games[-1].blue and not _is_decided(games):
            new.append(Pairing(round_, games[-1].blue, games[-1].gold))
    return new


def goes_through(games: Sequence[Pairing]) -> int | None:
    last = games[-1]
    if last.winner == "draw":
        return min(last.seeds)
    return next((seed for seed in last.seeds if last.points_of(seed)), None)


def knocked_out(pairings: Sequence[Pairing]) -> set[int]:
    ties: defaultdict[frozenset[int], list[Pairing]] = defaultdict(list)
    for each in pairings:
        ties[frozenset(each.seeds)].append(each)
    decided = ((tie, games) for tie, games in ties.items() if _is_decided(games))
    return {seed for tie, games in decided for seed in tie if seed != goes_through(games)}


def _is_decided(games: Sequence[Pairing]) -> bool:
    """A game that an admin has called off is played again."""
    if not (games and games[-1].winner) or games[-1].how == Ending.CALLED_OFF:
        return False
    return games[-1].winner != "draw" or sum(g.winner == "draw" for g in games) > _MOST_REPLAYS


def _ties(line: Line) -> list[list[int]]:
    return [[seed for seed in pair if seed] for pair in zip(line[::2], line[1::2], strict=True)]


def _games(pairings: Sequence[Pairing], round_: int, tie: list[int]) -> list[Pairing]:
    return [each for each in pairings if each.round == round_ and each.gold in tie]
