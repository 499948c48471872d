"""Finding the game that a command or a press is about."""

from bot import store
from bot.engine import Side
from bot.model import Game
from bot.play import Reason, RefusalError, Request
from bot.play.errors import GameOverError
from bot.store.database import Session


def games_here(request: Request, running: list[Game]) -> list[Game]:
    """Of a member's running games, those that a command in this channel may mean.

    That is those in the channel itself, or else the only one in a thread under it. Of several in
    the channel, those in which the member is to move are preferred.
    """
    here = [game for game in running if game.place.is_at(request.place)]
    below = [game for game in running if game.place.is_under(request.place)]
    if len(here) > 1:
        return [game for game in here if game.mover == request.member] or here
    return here or (below if len(below) == 1 and request.place.allows_posts else [])


def game_here(request: Request, running: list[Game]) -> Game | None:
    """Of a member's running games, the one that a command in this channel means, if just one is."""
    found = games_here(request, running)
    return found[0] if len(found) == 1 else None


async def my_game(sql: Session, request: Request, game_id: int | None = None) -> tuple[Game, Side]:
    """The member's running game with this id, and their side in it, or else a refusal.

    With no id, it is the game that a command in this channel means.
    """
    if game_id is not None:
        return await pressed_game(sql, request, game_id)
    return await my_game_among(
        sql, request, await store.games.running(sql, request.server.id, request.member)
    )


async def my_game_among(sql: Session, request: Request, mine: list[Game]) -> tuple[Game, Side]:
    """Of the member's running games, the one that a command here means, and their side in it.

    If there is not exactly one, it raises a refusal that says why.
    """
    if game := game_here(request, mine):
        return game, my_side(game, request)
    # A thread is one game's own, even when that game is over.
    last = request.place.parent_id and await store.games.last_ended_in(
        sql, request.place.channel_id
    )
    if last and last.side_of(request.member):
        raise GameOverError(last)
    if mine := await my_running_games(sql, request):
        raise RefusalError(Reason.GAMES_ELSEWHERE, games=mine)
    for offer in await store.challenges.waiting_with(sql, request.server.id, request.member):
        if offer.opponent == request.member and offer.is_waiting(request.now):
            raise RefusalError(
                Reason.CHALLENGE_WAITING, challenger=offer.challenger, challenge=offer
            )
    last = await store.games.last_of(sql, request.server.id, request.member)
    if last and (last.place.is_at(request.place) or last.place.is_under(request.place)):
        raise GameOverError(last)
    raise RefusalError(Reason.NO_GAME)


async def my_running_games(sql: Session, request: Request) -> list[Game]:
    servers = await request.servers_to_list(sql)
    return [game for id_ in servers for game in await store.games.running(sql, id_, request.member)]


async def any_game(sql: Session, request: Request, game_id: int) -> Game:
    """The game with this id, running or finished. Refuses if the member may not see it here."""
    game = await store.games.get(sql, game_id)
    is_listed_here = game and (
        game.place.server_id == request.server.id or not request.place.allows_posts
    )
    if game and is_listed_here and request.viewer.may_see(game.place, game.players):
        return game
    raise RefusalError(Reason.UNKNOWN_CONTROL)


async def finished_game(sql: Session, request: Request, game_id: int) -> Game:
    game = await any_game(sql, request, game_id)
    if not game.outcome:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    return game


async def unchanged(sql: Session, game: Game) -> Game | None:
    """Read the game again, and return it if its board and result are unchanged, or else None."""
    stored = await store.games.get(sql, game.id)
    return stored if stored and stored.revision == game.revision else None


async def numbered_game(sql: Session, request: Request, number: int) -> Game:
    if game := await store.games.numbered(sql, request.server.id, number):
        return game
    raise RefusalError(Reason.NO_SUCH_GAME, number=str(number))


async def pressed_game(sql: Session, request: Request, game_id: int) -> tuple[Game, Side]:
    """The game with this id and the member's side in it, as for a press of one of its buttons.

    Refuses if the game is over, is not theirs, or cannot be posted to from this channel.
    """
    game = await any_game(sql, request, game_id)
    if game.outcome:
        raise GameOverError(game)
    if not request.place.can_post_to(game.place):
        raise RefusalError(Reason.GAMES_ELSEWHERE, games=[game])
    return game, my_side(game, request)


async def my_turn(sql: Session, request: Request, game_id: int, revision: int) -> Game:
    """The running game with this id. Refuses unless it is the member's turn in it.

    It also refuses if the game has changed since `revision`, that of the board that was pressed.
    """
    game, _ = await pressed_game(sql, request, game_id)
    check_turn(request, game, revision)
    return game


def check_turn(request: Request, game: Game, revision: int) -> None:
    """Refuse unless the game is still at this revision, with the member to act."""
    if game.revision != revision:
        raise RefusalError(Reason.OLD_BOARD, game=game)
    if game.mover != request.member:
        raise RefusalError(Reason.NOT_YOUR_TURN, player=game.mover, game=game)


async def likeliest_game(sql: Session, request: Request) -> Game:
    """The game, running or finished, that a command in this channel most likely means.

    The member's own running game here comes first, then anyone's, then the last to have ended.
    Refuses if there is none, if there are several, or to point the member to their games elsewhere.
    """
    server_id, channel_id = request.server.id, request.place.channel_id
    mine = await store.games.running(sql, server_id, request.member)
    if game := game_here(request, mine):
        return game
    running = await store.games.running_in(sql, channel_id)
    if not running:
        # A thread is one game's own, even when that game is over.
        if request.place.parent_id and (last := await store.games.last_ended_in(sql, channel_id)):
            return last
        if mine := await my_running_games(sql, request):
            raise RefusalError(Reason.GAMES_ELSEWHERE, games=mine)
        below = await store.games.running_under(sql, channel_id)
        running = [game for game in below if request.viewer.may_see(game.place)]
    if len(running) > 1:
        raise RefusalError(Reason.SEVERAL_GAMES, games=running)
    if running:
        return running[0]
    last = await store.games.last_of(sql, server_id, request.member)
    if last := last or await store.games.last_ended_in(sql, channel_id):
        return last
    raise RefusalError(Reason.NOTHING_TO_SHOW)


def my_side(game: Game, request: Request) -> Side:
    if side := game.side_of(request.member):
        return side
    raise RefusalError(Reason.NOT_YOUR_GAME, game=game)
