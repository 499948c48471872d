"""Removing and disqualifying players, and barring them from a series."""

from enum import IntFlag, auto

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import access, entries, lifecycle, posts
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.actions.organising import impose_result
from bot.features.tournaments.rules import knockout
from bot.features.tournaments.rules.tournament import (
    AWARDED,
    FORFEIT,
    Entrant,
    Phase,
    Role,
    Status,
    Tournament,
)
from bot.model import Member, Place
from bot.play import Reason, RefusalError, Request, Transaction, admin, enqueue


class Penalty(IntFlag):
    """What a disqualification may add to taking a player's place. Buttons carry these numbers."""

    AWARD_GAMES = auto()
    BAR = auto()
    VOID_RATINGS = auto()


def possible_penalties(request: Request, tournament: Tournament) -> Penalty:
    allowed = {
        Penalty.AWARD_GAMES: tournament.started_at,
        Penalty.BAR: tournament.weekly,
        Penalty.VOID_RATINGS: tournament.started_at and request.is_admin,
    }
    return Penalty(sum(penalty for penalty, is_allowed in allowed.items() if is_allowed))


def entrant_of(tournament: Tournament, user_id: int, seed: int) -> Entrant:
    """Find an entrant by their id or, if they have been forgotten and so have none, by seed."""
    for each in tournament.entrants:
        if each.member.id == user_id and (each.member.is_person or each.seed == seed):
            return each
    raise RefusalError(TournamentReason.NO_LONGER_ENTERED, tournament=tournament)


async def remove(request: Request, tournament_id: int, member: Member) -> Tournament:
    """Take a player out of an unfinished tournament. Their results so far stand."""
    async with access.organising(request, tournament_id, *access.UNFINISHED) as (tx, tournament):
        entrant = entries.entry_of(tournament, member)
        for place in await _expel(tx, request, tournament, entrant, Status.REMOVED):
            await enqueue(tx, place, posts.PlayerRemoved(tournament.id, entrant.seed))
    return tournament


async def disqualify(
    request: Request, tournament_id: int, user_id: int, seed: int, penalties: Penalty
) -> Tournament:
    """Take a player out of a tournament's standings, during it or after, with these penalties.

    It can be done again to add a penalty.
    """
    async with access.organising(request, tournament_id, *access.NOT_CANCELLED) as (tx, tournament):
        if penalties not in possible_penalties(request, tournament):
            is_for_admins = Penalty.VOID_RATINGS in penalties and not request.is_admin
            raise RefusalError(Reason.NOT_AN_ADMIN if is_for_admins else Reason.UNKNOWN_CONTROL)
        entrant = entrant_of(tournament, user_id, seed)
        places = await _expel(tx, request, tournament, entrant, Status.DISQUALIFIED)
        tournament = await queries.tournaments.get(tx.sql, tournament.id) or tournament
        is_news = entrant.status is not Status.DISQUALIFIED
        if Penalty.AWARD_GAMES in penalties:
            before, tournament = tournament, await _award_games(tx, tournament, entrant.seed)
            is_news |= before.pairings != tournament.pairings
        if Penalty.BAR in penalties and entrant.member.is_person:
            await _bar(tx, tournament, entrant.member)
        if Penalty.VOID_RATINGS in penalties:
            await _void_ratings(tx, request, tournament, entrant.seed)
        await lifecycle.save_final_results(tx, tournament)
        for place in places if is_news else ():
            await enqueue(tx, place, posts.Disqualified(tournament.id, entrant.seed, penalties))
    return tournament


async def lift_bar(request: Request, tournament_id: int, member: Member) -> None:
    async with access.organising(request, tournament_id, *access.NOT_CANCELLED) as (tx, tournament):
        await queries.roles.take(tx.sql, tournament, Role.BARRED, member)


async def _expel(
    tx: Transaction, request: Request, tournament: Tournament, entrant: Entrant, status: Status
) -> set[Place]:
    """Give an entrant this status, forfeit their running games, and return where to announce it.

    Before the start that is nowhere: a post names a seed, and the start renumbers those.
    """
    games = await entries.running_games(tx, tournament, entrant.seed)
    for pairing in tournament.pairings:
        if pairing.is_running and entrant.seed in pairing.seeds:
            lost = pairing.lost_by(entrant.seed, FORFEIT)
            tournament = await impose_result(tx, request, tournament, lost)
    await entries.drop_entrant(tx, tournament, entrant, status)
    places = {tournament.place, *(game.place for game in games)}
    return set() if tournament.phase is Phase.OPEN else places


async def _award_games(tx: Transaction, tournament: Tournament, seed: int) -> Tournament:
    """Give each game that a player won or drew to the opponent, unless a bracket rests on it."""
    disqualified, awarded = tournament.seeds_with(Status.DISQUALIFIED), []
    for each in tournament.pairings:
        if not (each.blue and seed in each.seeds and each.points_of(seed)):
            continue
        if tournament.format == "knockout" and knockout.is_built_on(each, tournament.pairings):
            continue
        lost = each.lost_by(seed, FORFEIT if each.how == FORFEIT else AWARDED)
        # Someone who did not turn up, or who cheated too, has not earned the point.
        is_earned = each.how != FORFEIT and each.opponent_of(seed) not in disqualified
        awarded.append(lost if is_earned else lost._replace(winner="neither"))
    await queries.pairings.save(tx.sql, tournament.id, awarded)
    return tournament.with_pairings(awarded)


async def _bar(tx: Transaction, tournament: Tournament, member: Member) -> None:
    """Keep a member out of the series, and take them out of a later week that they have joined."""
    await queries.roles.give(tx.sql, tournament, Role.BARRED, member)
    await queries.roles.take(tx.sql, tournament, Role.FOLLOWER, member)
    for each in await queries.tournaments.unfinished(tx.sql, tournament.place.server_id):
        if each.series_id == tournament.series_id:
            await entries.withdraw_if_entered(tx, each.id, member)


async def _void_ratings(
    tx: Transaction, request: Request, tournament: Tournament, seed: int
) -> None:
    ids = [each.game_id for each in tournament.pairings if each.game_id and seed in each.seeds]
    for game in await store.games.with_ids(tx.sql, ids):
        if game.outcome and not game.unrated:
            await admin.void_game(tx, request.server, game)
