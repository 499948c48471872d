"""Making a challenge: to a member, to anyone, or to the computer, which accepts at once."""

from dataclasses import replace

from bot import store
from bot.engine import Position
from bot.model import FORGOTTEN, Challenge, Game, Member, Preferences, Terms, Viewer
from bot.model.post import DmReminder, Invitation
from bot.play import Reason, RefusalError, Request, Transaction, activity, dms, enqueue
from bot.play.challenges import answering, limits
from bot.play.challenges.limits import Conflict
from bot.play.challenges.options import rematch_terms
from bot.play.games import lookup
from bot.play.games.fair_play import refuse_help
from bot.play.games.limits import check_room, game_in
from bot.store.database import Session, new_id


async def challenge(
    request: Request,
    opponent: Member | None,
    terms: Terms,
    *,
    their_view: Viewer | None = None,
    rematch_of: Game | None = None,
) -> Challenge | Conflict:
    """Store a challenge to a member or, with no opponent, to anyone, and enqueue its message.

    Returns a Conflict instead if it duplicates a waiting challenge, or the member has too many
    waiting. `their_view` tells which channels the opponent can see.
    """
    request.refuse_unless_games_allowed()
    if opponent == request.member:
        raise RefusalError(Reason.CHALLENGED_SELF)
    async with request.transaction() as tx:
        await _refuse_if_rematch_begun(tx.sql, request, rematch_of)
        return await challenge_in(
            tx, request, opponent, terms, their_view, is_rematch=bool(rematch_of)
        )


async def challenge_in(
    tx: Transaction,
    request: Request,
    opponent: Member | None,
    terms: Terms,
    their_view: Viewer | None = None,
    *,
    is_rematch: bool = False,
    is_search: bool = False,
) -> Challenge | Conflict:
    """Store a challenge and enqueue its message, or return the Conflict that prevents it.

    It runs within the caller's transaction, and writes nothing before a refusal.
    """
    if opponent and await store.blocked_members.has_blocked(tx.sql, request.member, opponent):
        raise RefusalError(Reason.YOU_BLOCKED, opponent=opponent)
    if conflict := await limits.check_challenge(tx.sql, request, opponent, their_view):
        return conflict
    await refuse_unless_room(tx.sql, request, opponent)
    if not opponent:
        made, may_ping = await _add(tx, request, None, terms, is_search=is_search), False
        if request.place.allows_posts:
            since = tx.now - limits.PAUSE_BETWEEN_PINGS
            await store.members.choose_to_ping(
                tx.sql, made, not_since=since, limit=limits.MOST_CALLED
            )
    else:
        theirs = await _preferences_if_willing(tx.sql, request, opponent)
        may_ping = await limits.may_ping(tx.sql, request, opponent)
        known = replace(opponent, language=theirs.language)
        await store.members.remember(tx.sql, request.server.id, known, tx.now)
        terms = await answering.with_pair_limit(tx, request, opponent, terms)
        made = await _add(tx, request, opponent, terms, is_search=is_search)
        is_hidden = (
            their_view and their_view.can_view_channel(request.place.top_channel_id) is False
        )
        if theirs.dm_id and may_ping and not is_hidden:
            await dms.enqueue_dm(tx, DmReminder(theirs.dm_id, made.id))
        may_ping = may_ping and theirs.pings
    await enqueue(tx, made.place, Invitation(made.id, may_ping, is_rematch))
    return made


async def play_computer(request: Request, terms: Terms, rematch_of: Game | None = None) -> Game:
    """Begin a game against the computer, at the level that the terms name."""
    assert terms.level
    request.refuse_unless_games_allowed()
    async with request.transaction() as tx:
        await _refuse_if_rematch_begun(tx.sql, request, rematch_of)
        here = await game_in(tx.sql, request.place, request.member)
        if here and here.terms.level and not here.board_id:
            raise RefusalError(Reason.GAME_STARTING)
        await _refuse_if_just_begun(tx, request, terms)
        await refuse_unless_room(tx.sql, request, None)
        if terms.start and terms.starts_from_position:
            await refuse_help(tx.sql, request, Position.parse(terms.start))
        made = await _add(tx, request, Member.computer(terms.level), terms)
        await enqueue(tx, made.place, Invitation(made.id))
        return await answering.begin_game(tx, made, new_thread=request.gets_thread)


async def refuse_unless_room(sql: Session, request: Request, opponent: Member | None) -> None:
    """Refuse if the member or the opponent cannot begin another game in the request's place."""
    await check_room(sql, request.place, request.member, opponent, in_place=not request.gets_thread)


async def rematch_of(request: Request, game_id: int) -> tuple[Game, Member, Terms]:
    """A finished game of the member's, with the opponent and the terms for a rematch."""
    game = await lookup.finished_game(request.read, request, game_id)
    side = lookup.my_side(game, request)
    if game.terms.assigned:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    if game.player(side.other) == FORGOTTEN:
        raise RefusalError(Reason.OPPONENT_GONE)
    return game, game.player(side.other), rematch_terms(game, side)


async def _preferences_if_willing(sql: Session, request: Request, opponent: Member) -> Preferences:
    """The opponent's preferences, or a refusal if they take no challenge from this member.

    A block gets the same refusal as challenges that are turned off, so that it does not show.
    """
    theirs = await store.preferences.get(sql, opponent.id)
    is_blocked = await store.blocked_members.has_blocked(sql, opponent, request.member)
    if is_blocked or not theirs.challenges:
        raise RefusalError(Reason.TAKES_NO_CHALLENGES, opponent=opponent)
    return theirs


async def _add(
    tx: Transaction,
    request: Request,
    opponent: Member | None,
    terms: Terms,
    *,
    is_search: bool = False,
) -> Challenge:
    await activity.remember_member(tx)
    terms = replace(terms, no_server=not request.place.allows_ratings)
    made = Challenge(
        new_id(),
        request.place,
        request.member,
        opponent,
        terms,
        tx.now,
        is_to_anyone=not opponent,
        is_search=is_search,
    )
    await store.challenges.add(tx.sql, made)
    return made


async def _refuse_if_rematch_begun(sql: Session, request: Request, old: Game | None) -> None:
    if not old:
        return
    for game in await _running_nearby(sql, request):
        if game.number > old.number and set(game.players) == set(old.players):
            raise RefusalError(Reason.REMATCH_BEGUN, game=game)


async def _refuse_if_just_begun(tx: Transaction, request: Request, terms: Terms) -> None:
    """Refuse a second game on the same terms as one that the member began a moment ago."""
    for game in await _running_nearby(tx.sql, request):
        if game.terms == terms and tx.now - game.started_at < limits.SECONDS_OF_A_DOUBLE_PRESS:
            raise RefusalError(Reason.JUST_BEGUN, game=game)


async def _running_nearby(sql: Session, request: Request) -> list[Game]:
    """List the member's running games in the request's place and in its threads."""
    games, here = await store.games.running(sql, request.server.id, request.member), request.place
    return [game for game in games if game.place.is_at(here) or game.place.is_under(here)]
