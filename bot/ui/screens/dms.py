"""Sends reminders by DM, and turns them off for a member whose DMs are shut."""

from collections.abc import Sequence
from functools import partial

from bot import store
from bot.model import Challenge, Game, Member
from bot.model.post import DmReminder
from bot.play import OnArrival, dms
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Catalogue, Message, lines
from bot.ui.messages.failures import SEND_FAILURES, is_dm_refused, log_failure
from bot.ui.messages.languages import first_catalogue
from bot.ui.screens.challenges.message import terms_of_challenge
from bot.ui.screens.inbox import my_games_button
from bot.ui.screens.preferences import stop_dms_button
from bot.ui.screens.reminders import MOST_LISTED, game_line, still_waits


@sends(DmReminder)
async def send_dm_reminders(delivery: Delivery, post: DmReminder) -> OnArrival | None:
    """Send one DM for all of a member's waiting reminders that still hold."""
    now, sql = delivery.services.now(), delivery.services.read
    if not (recipient := await store.preferences.recipient_of_dm(sql, post.dm_id)):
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
        if game and still_waits(game, each.move_count, now) and game.mover == recipient:
            games[game.id], is_short = game, is_short or each.is_time_short
    if games or challenges:
        say = first_catalogue(recipient.language)
        text = _dm_text(say, list(games.values()), challenges, now, is_short=is_short)
        message = Message(text, controls=[my_games_button(say)])
        if turn_off := await send_dm(delivery, recipient, message):
            return turn_off
    return partial(dms.remove_sent, rows)


async def send_dm(delivery: Delivery, recipient: Member, message: Message) -> OnArrival | None:
    """Send a DM, with the Stop DMs button. If Discord refuses it, return what turns DMs off."""
    try:
        await delivery.send(
            message.with_buttons(stop_dms_button(first_catalogue(recipient.language)))
        )
    except SEND_FAILURES as error:
        if not is_dm_refused(error):
            raise
        log_failure("send a DM, so that member's are turned off", error)
        return partial(dms.turn_off, recipient)
    return None


def _dm_text(
    say: Catalogue, games: list[Game], challenges: Sequence[Challenge], now: int, *, is_short: bool
) -> str:
    games.sort(key=lambda game: game.urgency)
    invitations = [
        " · ".join(
            [
                say("inbox-received", challenge=each, player=each.challenger),
                *terms_of_challenge(say, each),
            ]
        )
        for each in challenges
    ]
    listed = [game_line(say, game, now) for game in games]
    return lines(
        say("dm-your-move", count=len(games), short=is_short) if games else None,
        say.first_lines(listed, MOST_LISTED),
        say("dm-challenges", count=len(challenges)) if challenges else None,
        say.first_lines(invitations, max(1, MOST_LISTED - len(games))),
    )
