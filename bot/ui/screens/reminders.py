"""Sends one reminder for all the games that await a player's move."""

from functools import partial

from bot import store
from bot.model import Game
from bot.model.post import Reminders
from bot.play import OnArrival
from bot.play.games import reminders
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Catalogue, Message, lines, mention
from bot.ui.screens.game_lists import my_game_line
from bot.ui.screens.inbox import my_games_button
from bot.ui.screens.moves import next_game

# Links are long, and a message holds 2,000 characters.
MOST_LISTED = 7


@sends(Reminders)
async def send_list(delivery: Delivery, post: Reminders) -> OnArrival | None:
    """Ping a player once for all the games that await their move, naming those visible here."""
    now, sql = delivery.services.now(), delivery.services.read
    found = [(await store.games.get(sql, game_id), count) for game_id, count in post.turns]
    games = [game for game, count in found if game and still_waits(game, count, now)]
    if not games:
        return None
    first, *rest = games
    if not first.place.is_at(delivery.place):
        return partial(reminders.enqueue_list, games, post.is_back)
    if rest and not await delivery.would_reach(first.mover):
        return partial(reminders.enqueue_list, rest, post.is_back)
    player, side = first.mover, first.side_to_act
    say = delivery.language_of_player(first, side)
    pings = [player.id] if first.preferences[side].pings else []
    shown = [game for game in games if delivery.viewer.may_see(game.place)][:MOST_LISTED]
    facts = {"count": len(games), "back": post.is_back}
    text = lines(
        say("reminders", player=mention(player.id) if pings else player, **facts),
        *(game_line(say, game, now) for game in shown),
        say("and-more", count=len(games) - len(shown)) if shown != games else None,
    )
    buttons = [next_game.button(say("button-play-now"), 0), my_games_button(say)]
    await delivery.send(Message(text, None, buttons, pings))
    return None


def game_line(say: Catalogue, game: Game, now: int) -> str:
    return my_game_line(say, game, game.player(game.side_to_act.other), now)


def still_waits(game: Game, move_count: int, now: int) -> bool:
    """Whether a game is running with still this many moves played, and its mover is not away."""
    is_same_turn = not game.outcome and game.move_count == move_count
    return is_same_turn and not game.away_until(game.side_to_act, now)
