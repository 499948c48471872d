"""Runs tournaments from their stored state, a short transaction at a time."""

from dataclasses import replace
from functools import partial

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import entries, lifecycle, posts
from bot.features.tournaments.rules import progress
from bot.features.tournaments.rules.progress import Finish, PairSwiss, Record, Start, Step, Wait
from bot.features.tournaments.rules.tournament import Pairing, Phase, Tournament
from bot.model import DAY, Place
from bot.play import Services, Transaction, enqueue
from bot.play.games.lifecycle import start_game
from bot.store.database import update

_GAMES_A_TRANSACTION = 8
_SECONDS_TO_PAIR = 10


async def advance(services: Services, place: Place, tournament_id: int) -> None:
    """Take a tournament's steps until it has to wait. Until then it stays due, for a restart."""
    await _take_out_leavers(services, place, tournament_id)
    paired: tuple[Tournament, Step] | None = None
    while True:
        async with services.transaction(place) as tx:
            if not (tournament := await queries.get(tx.sql, tournament_id)):
                return
            is_current = paired and _same_for_pairing(paired[0], tournament)
            step = paired[1] if paired and is_current else await _next_step(tx, tournament)
            await _take(tx, tournament, step)
        if isinstance(step, Wait):
            return
        paired = (
            (tournament, await _pair(services, tournament)) if isinstance(step, PairSwiss) else None
        )


async def _pair(services: Services, tournament: Tournament) -> Step:
    # With one key for all tournaments, pairing takes one worker at most from the computer's moves.
    async with services.workers.move_queue.turn("pairing"):
        job = partial(progress.swiss_round, tournament)
        return await services.workers.for_moves.run(job, _SECONDS_TO_PAIR)


async def _take_out_leavers(services: Services, place: Place, tournament_id: int) -> None:
    """Take out the players who have left the server, asking in a live event only before games."""
    tournament = await queries.get(services.read, tournament_id)
    if not (tournament and tournament.phase is Phase.RUNNING):
        return
    step = progress.next_step(tournament, services.now())
    if tournament.terms.live and isinstance(step, Wait | Finish):
        return
    players = [each.member for each in tournament.remaining]
    for member in await services.who_has_left(place.server_id, players):
        async with services.transaction(place) as tx:
            await store.members.set_left(tx.sql, place.server_id, [member])
            await entries.take_out_everywhere(tx, place.server_id, member)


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
            await update(tx.sql, "tournaments", tournament.id, due_at=until)
            # The card shows each result, and an arena's end, which may have passed or been put off.
            if tournament.phase is Phase.RUNNING:
                await enqueue(tx, tournament.place, posts.Card(tournament.id))
        case Finish(cut_short):
            await lifecycle.end(tx, tournament, Phase.FINISHED, cut_short=cut_short)
        case Record(pairings):
            await queries.save_pairings(tx.sql, tournament.id, tournament.numbered(pairings))
        case Start(pairings):
            await _announce_round(tx, tournament, pairings[0].round)
            begun = [
                await _start_game(tx, tournament, each) for each in pairings[:_GAMES_A_TRANSACTION]
            ]
            await queries.save_pairings(tx.sql, tournament.id, begun)


async def _announce_round(tx: Transaction, tournament: Tournament, round_: int) -> None:
    """An arena or a league has no rounds to speak of, so only its start is told."""
    has_rounds = not (tournament.is_league or tournament.minutes)
    begun = [each for each in tournament.pairings if each.game_id]
    if not any(each.round == round_ or not has_rounds for each in begun):
        await enqueue(tx, tournament.place, posts.RoundBegun(tournament.id, round_ * has_rounds))


async def _start_game(tx: Transaction, tournament: Tournament, pairing: Pairing) -> Pairing:
    gold, blue = (tournament.entrant(seed).member for seed in pairing.seeds)
    game = await start_game(
        tx,
        gold,
        blue,
        replace(tournament.terms, first="gold", takebacks=False, claimable=False, assigned=True),
        place=tournament.place,
        new_thread=tournament.threads,
    )
    return pairing._replace(game_id=game.id)
