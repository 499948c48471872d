"""The limits on a member's games, and on what they type."""

from bot import store
from bot.model import Game, Member, Place
from bot.play import Reason, RefusalError
from bot.store.database import Session

RUNNING_GAMES = 25
TYPED_LENGTH = 200


def check_length(text: str) -> None:
    """Refuse a typed text that is too long to be a move or a starting position."""
    if len(text) > TYPED_LENGTH:
        raise RefusalError(Reason.TOO_LONG, most=TYPED_LENGTH)


async def check_room(
    sql: Session,
    place: Place,
    me: Member,
    other: Member | None,
    *,
    in_place: bool,
    is_looking: bool = False,
) -> None:
    """Refuse a new game if either player already has the most running games allowed.

    `in_place` means that it would be played in this channel and not in a new thread, so it is also
    refused if either has a game here. Games that the players were paired for do not count.
    `is_looking` means that `other` is looking for any opponent, so a game of theirs here against
    the computer does not count either.
    """
    for member, reason in ((me, Reason.YOU_PLAY_ENOUGH), (other, Reason.THEY_PLAY_ENOUGH)):
        if len(await _counted_games(sql, place, member)) >= RUNNING_GAMES:
            raise RefusalError(reason, player=member, most=RUNNING_GAMES)
    if in_place:
        await check_none_here(sql, place, me, other, is_looking=is_looking)


async def check_none_here(
    sql: Session, place: Place, me: Member, other: Member | None, *, is_looking: bool = False
) -> None:
    """Refuse if either player has a running game in this channel, so that `/move` means one.

    Games that the players were paired for do not count. If the other `is_looking` for any opponent,
    neither does their game against the computer, which they were offered meanwhile.
    """
    if game := await game_in(sql, place, me):
        raise RefusalError(Reason.YOU_PLAY_HERE, player=me, game=game)
    for game in await _counted_games(sql, place, other):
        if game.place.is_at(place) and not (is_looking and game.terms.level):
            raise RefusalError(Reason.THEY_PLAY_HERE, player=other, game=game)


async def game_in(sql: Session, place: Place, member: Member | None) -> Game | None:
    """The member's running game in this channel, not in a thread under it, or None.

    Games that the players were paired for, as opposed to begun by a challenge, are ignored.
    """
    games = await _counted_games(sql, place, member)
    return next((game for game in games if game.place.is_at(place)), None)


async def _counted_games(sql: Session, place: Place, member: Member | None) -> list[Game]:
    if not (member and member.is_person):
        return []
    running = await store.games.running(sql, place.server_id, member)
    return [game for game in running if not game.terms.assigned]
