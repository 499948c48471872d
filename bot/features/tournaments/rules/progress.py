"""Deciding a running tournament's next step, in any format."""

from collections.abc import Collection
from typing import NamedTuple

from bot.features.tournaments.rules import arena, knockout, round_robin, swiss
from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import (
    FEWEST_PLAYERS,
    FORFEIT,
    Pairing,
    Status,
    Tournament,
    Winner,
)
from bot.model import MINUTE

BREAK = 20
"""Seconds between rounds, in which players can read the results or return from a pause."""
_LIVE_WAIT_FOR_PAUSED = 10 * MINUTE


class StorePairings(NamedTuple):
    """A tournament's next step: to store these new or forfeited pairings."""

    pairings: list[Pairing]


class Start(NamedTuple):
    """A tournament's next step: to start the games of these pairings."""

    pairings: list[Pairing]


class Wait(NamedTuple):
    until: int | None = None
    """When to look again. None means at the next result or change in a player's status."""


class Finish(NamedTuple):
    cut_short: bool = False


class PairSwiss(NamedTuple):
    """A tournament's next step: to pair a Swiss round, which is slow and so is done in a worker."""


Step = StorePairings | Start | Wait | Finish | PairSwiss


def next_step(tournament: Tournament, now: int, busy: Collection[int] = ()) -> Step:
    """Decide what a running tournament does next.

    `busy` has the seeds of those who are in a live game, for whom an arena waits.
    """
    waiting = [each for each in tournament.pairings if each.is_waiting]
    out = {each.seed for each in tournament.entrants if each.status.is_out}
    if lost := [each for each in waiting if out.intersection(each.seeds)]:
        return StorePairings([_forfeited(each, absent=out) for each in lost])
    if tournament.is_league:
        due = round_robin.due_in_a_league(tournament)
    else:
        due = [each for each in waiting if each.round == tournament.round or tournament.minutes]
    if not due:
        return _pair(tournament, now, busy)
    if until := _break_until(tournament, due[0].round, now):
        return Wait(until)
    absent = {each.seed for each in tournament.entrants} - set(tournament.active)
    if lost := [each for each in due if absent.intersection(each.seeds)]:
        return StorePairings([_forfeited(each, absent) for each in lost])
    return Start(due)


def swiss_round(tournament: Tournament, now: int) -> Step:
    active = set(tournament.active)
    table = [row for row in standings(tournament) if row.seed in active]
    paired = swiss.next_round(
        table, tournament.pairings, tournament.round + 1, tournament.rounds or 0
    )
    return StorePairings(paired) if paired else _wait_for_paused_or_end(tournament, now)


def _wait_for_paused_or_end(tournament: Tournament, now: int) -> Wait | Finish:
    """In a Swiss that cannot be paired, wait a while for any who sit out, and then end it."""
    terms, since = tournament.terms, max(_last_result_at(tournament), tournament.held_until or 0)
    wait = _LIVE_WAIT_FOR_PAUSED if terms.live else terms.clock or 0
    until = max(since, tournament.started_at or 0) + wait
    may_return = tournament.seeds_with(Status.PAUSED) and len(tournament.remaining) > 1
    return Wait(until) if may_return and now < until else Finish(cut_short=True)


def _pair(tournament: Tournament, now: int, busy: Collection[int]) -> Step:
    players, pairings = len(tournament.entrants), tournament.pairings
    match tournament.format:
        case "arena":
            return _pair_arena(tournament, now, busy)
        case "swiss":
            return _pair_swiss(tournament, now)
        case "round-robin":
            new = [] if pairings else round_robin.all_pairings(players)
        case "knockout":
            new = knockout.next_pairings(players, pairings)
            # Pair only after the break, so that a result can still be corrected during it.
            if new and (until := _break_until(tournament, new[0].round, now)):
                return Wait(until)
    return StorePairings(new) if new else Wait() if tournament.playing else Finish()


def _pair_swiss(tournament: Tournament, now: int) -> Step:
    if tournament.playing:
        return Wait()
    if tournament.round >= (tournament.rounds or 0):
        return Finish()
    if until := _break_until(tournament, tournament.round + 1, now):
        return Wait(until)
    if len(tournament.active) < FEWEST_PLAYERS:
        return _wait_for_paused_or_end(tournament, now)
    return PairSwiss()


def _pair_arena(tournament: Tournament, now: int, busy: Collection[int]) -> Step:
    ends_at = tournament.ends_at or 0
    if now >= ends_at or len(tournament.remaining) < FEWEST_PLAYERS:
        return Wait() if tournament.playing else Finish(cut_short=now < ends_at)
    available = set(tournament.active).difference(tournament.playing, busy)
    free = [row.seed for row in standings(tournament) if row.seed in available]
    if new := arena.next_pairings(tournament, free, now):
        return StorePairings(new)
    again_at = _last_result_at(tournament) + arena.WAIT_FOR_A_NEW_OPPONENT
    return Wait(min(ends_at, again_at) if len(free) > 1 and again_at > now else ends_at)


def _break_until(tournament: Tournament, round_: int, now: int) -> int | None:
    """Return when the break or the hold before this round ends, or None if there is neither."""
    if not tournament.has_rounds or len(tournament.remaining) < FEWEST_PLAYERS:
        return None
    begun = any(each.round == round_ and each.game_id for each in tournament.pairings)
    until = max(_last_result_at(tournament) + BREAK, tournament.held_until or 0)
    return until if now < until and not begun else None


def _last_result_at(tournament: Tournament) -> int:
    return max((each.ended_at or 0 for each in tournament.pairings if each.game_id), default=0)


def _forfeited(pairing: Pairing, absent: set[int]) -> Pairing:
    winner: Winner = "neither"
    if not absent.issuperset(pairing.seeds):
        winner = "blue" if pairing.gold in absent else "gold"
    return pairing._replace(winner=winner, how=FORFEIT)
