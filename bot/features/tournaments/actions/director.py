"""The scheduled job that runs a tournament from its stored state, one step per transaction."""

from dataclasses import replace
from functools import partial
from operator import attrgetter

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import entries, lifecycle, posts, starting
from bot.features.tournaments.rules import progress
from bot.features.tournaments.rules.progress import (
    Finish,
    PairSwiss,
    Start,
    Step,
    StorePairings,
    Wait,
)
from bot.features.tournaments.rules.tournament import Pairing, Phase, Tournament
from bot.model import DAY, Place
from bot.play import Services, Transaction, enqueue
from bot.play.games.lifecycle import start_game
from bot.store.database import update

_GAMES_A_TRANSACTION = 8
_SECONDS_TO_PAIR = 10
_pairing_inputs = attrgetter("phase", "entrants", "pairings", "held_until")


async def advance(services: Services, place: Place, tournament_id: int) -> None:
    """Run a tournament's next steps, such as pairing and starting games, until it must wait.

    Players who have left the server are withdrawn first. Its next run is rescheduled only at the
    end, so after a restart the scheduler carries on where it stopped.
    """
    await _withdraw_leavers(services, place, tournament_id)
    while True:
        async with services.transaction(place) as tx:
            if not (tournament := await queries.tournaments.get(tx.sql, tournament_id)):
                return
            await _take(tx, tournament, step := await _next_step(tx, tournament))
        if isinstance(step, PairSwiss):
            step = await _pair_swiss_round(services, place, tournament)
        if isinstance(step, Wait):
            return


async def _pair_swiss_round(services: Services, place: Place, before: Tournament) -> Step:
    """Pair a Swiss round in a worker, take the resulting step, and return that step.

    If the tournament has changed meanwhile, nothing is done and PairSwiss is returned.
    """
    # All tournaments share one queue key, so pairing takes at most one of the computer's workers.
    async with services.workers.move_queue.turn("pairing"):
        job = partial(progress.swiss_round, before, services.now())
        step = await services.workers.for_moves.run(job, _SECONDS_TO_PAIR)
    async with services.transaction(place) as tx:
        after = await queries.tournaments.get(tx.sql, before.id)
        if after and _pairing_inputs(after) == _pairing_inputs(before):
            await _take(tx, after, step)
            return step
    return PairSwiss()


async def _withdraw_leavers(services: Services, place: Place, tournament_id: int) -> None:
    """Find a running tournament's players who have left the server, and mark them as having left.

    They are withdrawn from all of the server's tournaments. With a live clock, the check is skipped
    if the tournament's next step is only to wait or to finish.
    """
    tournament = await queries.tournaments.get(services.read, tournament_id)
    if not (tournament and tournament.phase is Phase.RUNNING):
        return
    step = progress.next_step(tournament, services.now())
    if tournament.terms.live and isinstance(step, Wait | Finish):
        return
    players = [each.member for each in tournament.remaining]
    for member in await services.who_has_left(place.server_id, players):
        async with services.transaction(place) as tx:
            await store.members.set_left(tx.sql, place.server_id, [member])
            await entries.withdraw_from_all(tx, place.server_id, member)


async def _next_step(tx: Transaction, tournament: Tournament) -> Step:
    if tournament.is_over:
        return Wait()
    if tournament.phase is Phase.RUNNING:
        is_arena = tournament.format == "arena"
        busy = await queries.entrants.busy_elsewhere(tx.sql, tournament) if is_arena else ()
        step = progress.next_step(tournament, tx.now, busy)
        # Wake daily even with nothing to do, to check who has left the server.
        return Wait(step.until or tx.now + DAY) if isinstance(step, Wait) else step
    return Wait(await starting.step_when_due(tx, tournament))


async def _take(tx: Transaction, tournament: Tournament, step: Step) -> None:
    match step:
        case Wait(until):
            await update(tx.sql, "tournaments", tournament.id, due_at=until)
            # Refresh the card: there may be new results, or an arena's end may have changed.
            if tournament.phase is Phase.RUNNING:
                await enqueue(tx, tournament.place, posts.Card(tournament.id))
        case Finish(cut_short):
            await lifecycle.end(tx, tournament, Phase.FINISHED, cut_short=cut_short)
        case StorePairings(pairings):
            await queries.pairings.save(tx.sql, tournament.id, tournament.numbered(pairings))
        case Start(pairings):
            await _announce_round(tx, tournament, pairings[0].round)
            begun = [
                await _start_game(tx, tournament, each) for each in pairings[:_GAMES_A_TRANSACTION]
            ]
            await queries.pairings.save(tx.sql, tournament.id, begun)


async def _announce_round(tx: Transaction, tournament: Tournament, round_: int) -> None:
    """Announce a round before its first game. An arena or a league announces only its start."""
    begun = {each.round for each in tournament.pairings if each.game_id}
    if tournament.has_rounds and round_ not in begun:
        await enqueue(tx, tournament.place, posts.RoundBegun(tournament.id, round_))
    elif not begun:
        await enqueue(tx, tournament.place, posts.RoundBegun(tournament.id, 0))


async def _start_game(tx: Transaction, tournament: Tournament, pairing: Pairing) -> Pairing:
    gold, blue = (tournament.entrant(seed).member for seed in pairing.seeds)
    terms = replace(tournament.terms, first="gold", takebacks=False, claimable=False, assigned=True)
    game = await start_game(
        tx, gold, blue, terms, place=tournament.place, new_thread=tournament.threads
    )
    return pairing._replace(game_id=game.id)
