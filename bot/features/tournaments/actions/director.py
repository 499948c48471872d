"""Runs tournaments from their stored state, a short transaction at a time."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from bot import store
from bot.concurrency.fair_queue import FairQueue
from bot.features.tournaments import queries
from bot.features.tournaments.actions import entries, lifecycle
from bot.features.tournaments.actions.results import changed
from bot.features.tournaments.rules import progress
from bot.features.tournaments.rules.progress import Finish, PairSwiss, Record, Start, Step, Wait
from bot.features.tournaments.rules.tournament import Pairing, Phase, Tournament
from bot.model.clock import DAY
from bot.model.member import Member
from bot.model.notice import Topic
from bot.model.place import Place, Shard
from bot.model.rating import Rated
from bot.play import notices
from bot.play.games.lifecycle import start_game
from bot.play.services import NowDue, Services, Transaction

_MOST_AT_ONCE = 20
_GAMES_A_TRANSACTION = 8
_SECONDS_TO_PAIR = 10

WhoHasLeft = Callable[[int, Sequence[Member]], Awaitable[list[Member]]]


class Director:
    def __init__(self, services: Services, who_has_left: WhoHasLeft) -> None:
        self._services, self._who_has_left = services, who_has_left
        self._busy: set[int] = set()
        self._pairing = FairQueue(
            slots=1, slots_each=1, waiting=_MOST_AT_ONCE, waiting_each=_MOST_AT_ONCE
        )

    async def resume(self, shards: Collection[Shard]) -> None:
        services = self._services
        due = await queries.due(services.db.read, shards, services.now(), 2 * _MOST_AT_ONCE)
        for tournament_id, server_id in due:
            if tournament_id not in self._busy and len(self._busy) < _MOST_AT_ONCE:
                self._busy.add(tournament_id)
                services.tasks.spawn(partial(self._advance, tournament_id, server_id))

    async def _advance(self, tournament_id: int, server_id: int) -> None:
        """It stays due until it has to wait, so a restart at any point takes it up again."""
        try:
            await self._take_out_leavers(tournament_id, server_id)
            paired: tuple[Tournament, Step] | None = None
            while True:
                async with self._services.transaction(Place(server_id)) as tx:
                    tournament = await queries.get(tx.sql, tournament_id)
                    if not tournament:
                        return
                    is_current = paired and _same_for_pairing(paired[0], tournament)
                    step = paired[1] if paired and is_current else await _next_step(tx, tournament)
                    await _take(tx, tournament, step)
                if isinstance(step, Wait):
                    return
                paired = (
                    (tournament, await self._pair(tournament))
                    if isinstance(step, PairSwiss)
                    else None
                )
        finally:
            self._busy.discard(tournament_id)

    async def _pair(self, tournament: Tournament) -> Step:
        async with self._pairing.turn(tournament.place.server_id):
            job = partial(progress.swiss_round, tournament)
            return await self._services.workers.for_moves.run(job, _SECONDS_TO_PAIR)

    async def _take_out_leavers(self, tournament_id: int, server_id: int) -> None:
        """In a live tournament, Discord is asked only when games are about to begin."""
        services = self._services
        tournament = await queries.get(services.db.read, tournament_id)
        if not (tournament and tournament.phase is Phase.RUNNING):
            return
        step = progress.next_step(tournament, services.now())
        if tournament.terms.live and isinstance(step, Wait | Finish):
            return
        for member in await self._who_has_left(
            server_id, [each.member for each in tournament.remaining]
        ):
            async with services.transaction(Place(server_id)) as tx:
                await store.members.set_left(tx.sql, server_id, [member])
                await entries.take_out_everywhere(tx, server_id, member)


def _same_for_pairing(one: Tournament, other: Tournament) -> bool:
    return (one.phase, one.entrants, one.pairings) == (other.phase, other.entrants, other.pairings)


async def _next_step(tx: Transaction, tournament: Tournament) -> Step:
    if tournament.is_over:
        return Wait()
    if tournament.phase is Phase.RUNNING:
        step = progress.next_step(tournament, tx.now)
        # It looks once a day for who has left the server.
        return Wait(step.until or tx.now + DAY) if isinstance(step, Wait) else step
    return Wait(await lifecycle.begin_when_due(tx, tournament))


async def _take(tx: Transaction, tournament: Tournament, step: Step) -> None:
    match step:
        case Wait(until):
            await queries.update(tx.sql, tournament.id, due_at=until)
            tx.events.append(NowDue())
            # An arena's card counts down to its end, which may have passed or been put off.
            if tournament.ends_at and not tournament.is_over:
                await notices.owe(tx, tournament.place, Topic.CARD, tournament.id)
        case Finish(cut_short):
            await lifecycle.end(tx, tournament, Phase.FINISHED, cut_short=cut_short)
        case Record(pairings):
            for pairing in set(tournament.with_pairings(pairings).pairings) - set(
                tournament.pairings
            ):
                await queries.save_pairing(tx.sql, tournament, pairing)
            await changed(tx, tournament)
        case Start(pairings):
            await _announce_round(tx, tournament, pairings[0].round)
            for pairing in pairings[:_GAMES_A_TRANSACTION]:
                await _start_game(tx, tournament, pairing)
            await changed(tx, tournament)


async def _announce_round(tx: Transaction, tournament: Tournament, round_: int) -> None:
    """An arena or a league has no rounds to speak of, so only its start is told."""
    has_rounds = not (tournament.is_league or tournament.minutes)
    begun = [each for each in tournament.pairings if each.game_id]
    if not any(each.round == round_ or not has_rounds for each in begun):
        await notices.owe(tx, tournament.place, Topic.ROUND, tournament.id, round_ * has_rounds)


async def _start_game(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    gold, blue = (tournament.entrant(seed).member for seed in pairing.seeds)
    game = await start_game(
        tx,
        gold,
        blue,
        replace(tournament.terms, first="gold", takebacks=False, claimable=False, assigned=True),
        place=tournament.place,
        counts_for=tournament.terms.unrated or Rated(tournament.place.server_id),
        new_thread=tournament.threads,
    )
    await queries.save_pairing(tx.sql, tournament, pairing._replace(game_id=game.id))
