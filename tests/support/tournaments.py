"""Playing whole tournaments by the pure rules, and judging their pairings by brute force."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.features.tournaments.rules import progress
from bot.features.tournaments.rules.progress import Finish, PairSwiss, Start, StorePairings, Wait
from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import (
    FORFEIT,
    Entrant,
    Pairing,
    Phase,
    Status,
    Tournament,
)
from bot.model.member import Member
from bot.model.place import Place
from bot.model.terms import Terms

START = 1000
THE_BYE = 0


def running(format_, players, *, clock=600, pairings=(), **options):
    return Tournament(
        id=1,
        number=1,
        place=Place(1, 1),
        organiser=Member(5, ""),
        name="",
        format=format_,
        terms=Terms(clock=clock),
        created_at=0,
        phase=Phase.RUNNING,
        started_at=START,
        entrants=tuple(Entrant(seed, Member(seed + 10, "")) for seed in range(1, players + 1)),
        **options,
    ).with_pairings(list(pairings))


def with_status(tournament, seed, status):
    entrants = (e._replace(status=status) if e.seed == seed else e for e in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def something_happens(tournament, rng, now, trouble):
    """A game ends, and perhaps a round is held, or someone enters late or changes their status."""
    if games := [each for each in tournament.pairings if each.is_running]:
        game, winner = rng.choice(games), rng.choice(["gold", "blue"] * 4 + ["draw"] * 5)
        winner = "neither" if rng.random() < trouble / 4 else winner
        tournament = tournament.with_pairings([game._replace(winner=winner, ended_at=now)])
    if rng.random() < trouble and (
        free := [e for e in tournament.remaining if e.seed not in tournament.playing]
    ):
        tournament = with_status(tournament, rng.choice(free).seed, rng.choice(list(Status)))
    if rng.random() < trouble / 2 and tournament.has_rounds:
        tournament = replace(tournament, held_until=now + rng.choice([0, 300]))
    if rng.random() < trouble and tournament.takes_entries(now):
        seed = len(tournament.entrants) + 1
        tournament = replace(
            tournament, entrants=(*tournament.entrants, Entrant(seed, Member(seed + 10, "")))
        )
    return tournament


def play(tournament, rng, trouble, check=lambda before, step: None):
    now, ids = START, count(1)
    for _ in range(5000):
        step = progress.next_step(tournament, now)
        if isinstance(step, PairSwiss):
            step = progress.swiss_round(tournament, now)
        check(tournament, step)
        match step:
            case Finish():
                assert all(each.winner for each in tournament.pairings)
                disqualified = tournament.seeds_with(Status.DISQUALIFIED)
                assert not {row.seed for row in standings(tournament)} & {*disqualified}
                return tournament
            case StorePairings(pairings):
                tournament = tournament.with_pairings(pairings)
            case Start(pairings):
                assert not tournament.is_held(now) or any(
                    each.game_id for each in tournament.pairings if each.round == pairings[0].round
                )
                assert {seed for each in pairings for seed in each.seeds} <= {*tournament.active}
                tournament = tournament.with_pairings(
                    [each._replace(game_id=next(ids)) for each in pairings]
                )
                assert max(Counter(tournament.playing).values()) <= (
                    3 if tournament.is_league else 1
                )
            case Wait(until):
                assert tournament.playing or until > now, "it never waits for nothing"
                now = now + rng.randint(1, 90) if tournament.playing else until
                tournament = something_happens(tournament, rng, now, trouble)
    pytest.fail("it never ended")


def seeded(batch, size=100):
    for seed in range(batch * size, (batch + 1) * size):
        yield (rng := Random(seed)), rng.choice([0, 0, 0.05, 0.25])


def games_of(pairings):
    return [each for each in pairings if each.blue]


def leads(pairings):
    lead = Counter(each.gold for each in games_of(pairings))
    lead.subtract(each.blue for each in games_of(pairings))
    return lead


def matchings(seeds, met):
    if not seeds:
        yield []
    for other in seeds[1:]:
        if frozenset((seeds[0], other)) not in met:
            for rest in matchings([each for each in seeds[1:] if each != other], met):
                yield [(seeds[0], other), *rest]


def colour_faults(pairings):
    """Each time that someone gets a colour a third time running, or a third time more often."""
    had, faults = defaultdict(list), []
    for each in games_of(pairings):
        for seed, colour in ((each.gold, 1), (each.blue, -1)) if each.how != FORFEIT else ():
            had[seed].append(colour)
            if colour * sum(had[seed]) > 2 or had[seed][-3:] == [colour] * 3:
                faults.append((each.round, seed))
    return faults


def is_fair(past, pairs):
    """Whether the colours can be given to these pairs with no new fault."""
    old = len(colour_faults(past))
    return all(
        any(len(colour_faults([*past, Pairing(0, *way)])) == old for way in (pair, pair[::-1]))
        for pair in pairs
        if THE_BYE not in pair
    )


def pairs_of(pairings):
    return [(each.gold, each.blue or THE_BYE) for each in pairings]


def can_go_on(seeds, met, rounds):
    return rounds <= 0 or any(
        can_go_on(seeds, met | set(map(frozenset, pairs)), rounds - 1)
        for pairs in matchings(seeds, met)
    )
