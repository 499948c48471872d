"""Knockout pairing: a seeded bracket, with byes for the top seeds and replays after draws."""

from collections import defaultdict
from collections.abc import Sequence

from bot.engine import Ending
from bot.features.tournaments.rules.colours import Colours
from bot.features.tournaments.rules.tournament import Pairing

_MOST_REPLAYS = 2

Line = list[int | None]
"""The seeds in one round, in the bracket's order. None is an empty slot."""


def bracket(players: int, pairings: Sequence[Pairing]) -> list[Line]:
    """Return the seeds in each round reached so far. A finished bracket ends with its winner."""
    order = [1]
    while len(order) < players:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    lines: list[Line] = [[seed if seed <= players else None for seed in order]]
    while len(lines[-1]) > 1:
        matches = [(match, _games(pairings, len(lines), match)) for match in _matches(lines[-1])]
        if any(match and not _is_decided(games) for match, games in matches):
            break
        lines.append([_match_winner(games) if games else None for _, games in matches])
    return lines


def next_pairings(players: int, pairings: Sequence[Pairing]) -> list[Pairing]:
    """Return the pairings to add now: replays of undecided matches, or else the next round."""
    lines, colours, new = bracket(players, pairings), Colours(pairings), []
    round_ = len(lines)
    for match in _matches(lines[-1]) if len(lines[-1]) > 1 else ():
        games = _games(pairings, round_, match)
        if match and not games:
            new.append(
                colours.pair(round_, *sorted(match)) if match[1:] else Pairing.bye(round_, match[0])
            )
        elif games and games[-1].winner and games[-1].blue and not _is_decided(games):
            new.append(Pairing(round_, games[-1].blue, games[-1].gold))
    return new


def _match_winner(games: Sequence[Pairing]) -> int | None:
    last = games[-1]
    if last.winner == "draw":
        return min(last.seeds)
    return next((seed for seed in last.seeds if last.points_of(seed)), None)


def knocked_out(pairings: Sequence[Pairing]) -> set[int]:
    games_by_match: defaultdict[frozenset[int], list[Pairing]] = defaultdict(list)
    for each in pairings:
        games_by_match[frozenset(each.seeds)].append(each)
    decided = ((match, games) for match, games in games_by_match.items() if _is_decided(games))
    return {seed for match, games in decided for seed in match if seed != _match_winner(games)}


def is_built_on(pairing: Pairing, pairings: Sequence[Pairing]) -> bool:
    """Whether a replay or a later round has been paired that depends on this pairing's result."""
    later = pairings[pairing.number :]
    return any(each.round > pairing.round or each.gold in pairing.seeds for each in later)


def _is_decided(games: Sequence[Pairing]) -> bool:
    """Whether these games between two knockout players settle their match.

    They do not if the last is unfinished, was called off, or is the match's first or second draw.
    """
    if not (games and games[-1].winner) or games[-1].how == Ending.CALLED_OFF:
        return False
    return games[-1].winner != "draw" or sum(g.winner == "draw" for g in games) > _MOST_REPLAYS


def _matches(line: Line) -> list[list[int]]:
    return [[seed for seed in pair if seed] for pair in zip(line[::2], line[1::2], strict=True)]


def _games(pairings: Sequence[Pairing], round_: int, match: list[int]) -> list[Pairing]:
    return [each for each in pairings if each.round == round_ and each.gold in match]
