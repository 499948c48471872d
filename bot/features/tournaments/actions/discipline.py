"""Removing and disqualifying players, and barring them from a series."""

from enum import IntFlag, auto

from bot import store
from bot.engine import Side
from bot.features.tournaments import queries
from bot.features.tournaments.actions import access, entries, finding, lifecycle, posts
from bot.features.tournaments.actions.organising import impose_result
from bot.features.tournaments.rules.tournament import (
    AWARDED,
    BY_ORGANISER,
    FORFEIT,
    Entrant,
    Result,
    Role,
    Status,
    Tournament,
)
from bot.model import Member, Place
from bot.play import Reason, RefusalError, Request, Transaction, admin, enqueue


class Penalty(IntFlag):
    """A disqualification's optional penalties. Buttons' ids hold the values, so keep them."""

    AWARD_GAMES = auto()
    BAR = auto()
    VOID_RATINGS = auto()


def possible_penalties(request: Request, tournament: Tournament) -> Penalty:
    allowed = {
        # A knockout's bracket rests on the games already played.
        Penalty.AWARD_GAMES: tournament.started_at and tournament.format != "knockout",
        Penalty.BAR: tournament.weekly,
        Penalty.VOID_RATINGS: tournament.started_at and request.is_admin,
    }
    return Penalty(sum(penalty for penalty, is_allowed in allowed.items() if is_allowed))


async def remove(request: Request, tournament_id: int, member: Member) -> Tournament:
    """Take a player out of an unfinished tournament. Their results so far stand."""
    async with access.transaction(request, tournament_id, *access.UNFINISHED) as (tx, tournament):
        entrant = entries.entry_of(tournament, member)
        for place in await _expel(tx, request, tournament, entrant, Status.REMOVED):
            await enqueue(
                tx, place, posts.PlayerRemoved(tournament.id, entrant.seed, tournament.phase)
            )
    return tournament


async def disqualify(
    request: Request, tournament_id: int, user_id: int, seed: int, penalties: Penalty
) -> Tournament:
    """Take a player out of a tournament's standings, during it or after, with these penalties.

    It can be done again to add a penalty.
    """
    async with access.transaction(request, tournament_id) as (tx, tournament):
        if penalties not in possible_penalties(request, tournament):
            is_for_admins = Penalty.VOID_RATINGS in penalties and not request.is_admin
            raise RefusalError(Reason.NOT_AN_ADMIN if is_for_admins else Reason.UNKNOWN_CONTROL)
        entrant = finding.entrant_of(tournament, user_id, seed)
        if await finding.is_organiser(tx.sql, tournament, entrant.member):
            access.refuse_co_organisers(request, tournament)
            await queries.roles.take(tx.sql, tournament, Role.CO_ORGANISER, entrant.member)
        places = await _expel(tx, request, tournament, entrant, Status.DISQUALIFIED)
        is_news = entrant.status is not Status.DISQUALIFIED
        for penalty in penalties:
            is_news |= await _PENALISE[penalty](tx, await _reloaded(tx, tournament), entrant)
        await lifecycle.save_final_results(tx, await _reloaded(tx, tournament))
        post = posts.Disqualified(tournament.id, entrant.seed, tournament.phase, penalties)
        for place in places if is_news else ():
            await enqueue(tx, place, post)
    return tournament


async def lift_bar(request: Request, tournament_id: int, member: Member) -> None:
    async with access.transaction(request, tournament_id) as (tx, tournament):
        await queries.roles.take(tx.sql, tournament, Role.BARRED, member)


async def _expel(
    tx: Transaction, request: Request, tournament: Tournament, entrant: Entrant, status: Status
) -> set[Place]:
    """Give an entrant this status, end their running games, and return where to announce it."""
    games = await entries.running_games(tx.sql, tournament, entrant.seed)
    played = [game.id for game in games if game.move_count >= len(Side)]
    how_if_played = AWARDED if status is Status.DISQUALIFIED else BY_ORGANISER
    for each in tournament.running_pairings_of(entrant.seed):
        lost = each.lost_by(entrant.seed, how_if_played if each.game_id in played else FORFEIT)
        tournament = await impose_result(tx, request, tournament, lost)
    await entries.drop_entrant(tx, tournament, entrant, status)
    return {tournament.place, *(game.place for game in games)}


async def _reloaded(tx: Transaction, tournament: Tournament) -> Tournament:
    return await queries.tournaments.get(tx.sql, tournament.id) or tournament


async def _award_games(tx: Transaction, tournament: Tournament, entrant: Entrant) -> bool:
    """Turn a player's played wins and draws into losses. Returns whether they had any.

    The opponent gets the point, unless they are disqualified too.
    """
    seed, disqualified, awarded = entrant.seed, tournament.seeds_with(Status.DISQUALIFIED), []
    for each in tournament.pairings:
        if (
            seed in each.seeds
            and each.winner
            and each.result_of(seed) in (Result.WON, Result.DRAWN)
        ):
            lost, is_both = each.lost_by(seed, AWARDED), each.opponent_of(seed) in disqualified
            awarded.append(lost._replace(winner="neither") if is_both else lost)
    await queries.pairings.save(tx.sql, tournament.id, awarded)
    return bool(awarded)


async def _bar(tx: Transaction, tournament: Tournament, entrant: Entrant) -> bool:
    """Keep a player out of the series and any later week of it. Returns whether that is new."""
    member = entrant.member
    if not member.is_person or await queries.roles.has(tx.sql, tournament, Role.BARRED, member):
        return False
    await queries.roles.give(tx.sql, tournament, Role.BARRED, member)
    await queries.roles.take(tx.sql, tournament, Role.FOLLOWER, member)
    for each in await queries.tournaments.unfinished(tx.sql, tournament.place.server_id):
        if each.series_id == tournament.series_id:
            await entries.withdraw_if_entered(tx, each.id, member)
    return True


async def _void_ratings(tx: Transaction, tournament: Tournament, entrant: Entrant) -> bool:
    """Void a player's rated games in the tournament. Returns whether they had any."""
    ids = [each.game_id or 0 for each in tournament.pairings if entrant.seed in each.seeds]
    games = await store.games.with_ids(tx.sql, ids)
    rated = [game for game in games if game.outcome and not game.unrated]
    server = await store.servers.get(tx.sql, tournament.place.server_id)
    for game in rated:
        await admin.void_game(tx, server, game)
    return bool(rated)


_PENALISE = {
    Penalty.AWARD_GAMES: _award_games,
    Penalty.BAR: _bar,
    Penalty.VOID_RATINGS: _void_ratings,
}
