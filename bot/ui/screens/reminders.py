"""Sends one reminder for several games, in a channel or by DM."""

from collections.abc import Sequence
from functools import partial

from bot import store
from bot.model import Challenge, Game, Member
from bot.model.post import DmReminder, Reminders
from bot.play import OnArrival, dms
from bot.play.games import reminders
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Catalogue, Message, lines, mention
from bot.ui.messages.failures import SEND_FAILURES, is_dm_refused, log_failure
from bot.ui.messages.languages import first_catalogue
from bot.ui.screens.challenges.message import terms_of_challenge
from bot.ui.screens.game_lists import my_game_line
from bot.ui.screens.inbox import my_games_button
from bot.ui.screens.moves import next_game
from bot.ui.screens.preferences import stop_dms_button

# Links are long, and a message holds 2,000 characters.
_MOST_LISTED = 7


@sends(Reminders)
async def send_list(delivery: Delivery, post: Reminders) -> OnArrival | None:
    """Ping a player once for all the games that await their move, naming those visible here."""
    now, sql = delivery.services.now(), delivery.services.read
    found = [(await store.games.get(sql, game_id), count) for game_id, count in post.turns]
    games = [game for game, count in found if game and _still_waits(game, count, now)]
    if not games:
        return None
    first, *rest = games
    if not first.place.is_at(delivery.place):
        return partial(reminders.enqueue_list, games, post.is_back)
    if rest and await delivery.channels().is_shut(first.place):
        return partial(reminders.enqueue_list, rest, post.is_back)
    player, side = first.mover, first.side_to_act
    say = delivery.language_of_player(first, side)
    pings = [player.id] if first.preferences[side].pings else []
    shown = [game for game in games if delivery.viewer.may_see(game.place)][:_MOST_LISTED]
    facts = {"count": len(games), "back": post.is_back}
    text = lines(
        say("reminders", player=mention(player.id) if pings else player, **facts),
        *(_game_line(say, game, now) for game in shown),
        say("and-more", count=len(games) - len(shown)) if shown != games else None,
    )
    buttons = [next_game.button(say("button-play-now"), 0), my_games_button(say)]
    await delivery.send(Message(text, None, buttons, pings))
    return None


@sends(DmReminder)
async def send_dm_reminders(delivery: Delivery, post: DmReminder) -> OnArrival | None:
    """Send one DM for all of a member's waiting reminders that still hold."""
    now, sql = delivery.services.now(), delivery.services.read
    if not (reader := await store.preferences.reader_of_dm(sql, post.dm_id)):
        return None
    rows = [row for row in await store.outbox.of_subject(sql, post.dm_id) if row.kind == post.kind]
    games: dict[int, Game] = {}
    challenges: list[Challenge] = []
    is_short = False
    for each in (DmReminder.load(row.fields) for row in rows):
        if each.move_count is None:
            challenge = await store.challenges.get(sql, each.about_id)
            challenges += [challenge] if challenge and challenge.is_waiting(now) else []
            continue
        game = await store.games.get(sql, each.about_id)
        if game and _still_waits(game, each.move_count, now) and game.mover == reader:
            games[game.id], is_short = game, is_short or each.is_time_short
    if games or challenges:
        say = first_catalogue(reader.language)
        text = _dm_text(say, list(games.values()), challenges, now, is_short=is_short)
        message = Message(text, controls=[my_games_button(say)])
        if turn_off := await send_dm(delivery, reader, message):
            return turn_off
    return partial(dms.remove_sent, rows)


async def send_dm(delivery: Delivery, reader: Member, message: Message) -> OnArrival | None:
    """Send a DM, with the Stop DMs button. If Discord refuses it, return what turns DMs off."""
    try:
        await delivery.send(message.with_buttons(stop_dms_button(first_catalogue(reader.language))))
    except SEND_FAILURES as error:
        if not is_dm_refused(error):
            raise
        log_failure("send a DM, so that member's are turned off", error)
        return partial(dms.turn_off, reader)
    return None


def _dm_text(
    say: Catalogue, games: list[Game], challenges: Sequence[Challenge], now: int, *, is_short: bool
) -> str:
    games.sort(key=lambda game: game.clock.due_at or float("inf"))
    invitations = [
        " · ".join(
            [
                say("inbox-received", challenge=each, player=each.challenger),
                *terms_of_challenge(say, each),
            ]
        )
        for each in challenges
    ]
    listed = [_game_line(say, game, now) for game in games]
    return lines(
        say("dm-your-move", count=len(games), short=is_short) if games else None,
        say.first_lines(listed, _MOST_LISTED),
        say("dm-challenges", count=len(challenges)) if challenges else None,
        say.first_lines(invitations, max(1, _MOST_LISTED - len(games))),
    )


def _game_line(say: Catalogue, game: Game, now: int) -> str:
    return my_game_line(say, game, game.player(game.side_to_act.other), now)


def _still_waits(game: Game, move_count: int, now: int) -> bool:
    """Whether a game is running with still this many moves played, and its mover is not away."""
    is_same_turn = not game.outcome and game.move_count == move_count
    return is_same_turn and not game.away_until(game.side_to_act, now)
