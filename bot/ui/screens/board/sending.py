"""Sends a game's board after each update, and edits it when its deadline changes."""

from dataclasses import replace
from functools import partial

import discord

from bot import store
from bot.engine import Side
from bot.model import Game, Member, News, Update
from bot.model.post import NewDeadline, TimeGivenBack
from bot.play import OnArrival
from bot.play.games import updates
from bot.play.games.updates import Report
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages.failures import BLOCKED_BY_AUTOMOD
from bot.ui.screens.board.message import Audience, board_message


@sends(Update)
async def send_update(delivery: Delivery, update: Update) -> OnArrival | None:
    services, is_retry, game = delivery.services, delivery.row.attempts > 0, delivery.game
    if not game or game.revision != update.revision:
        game = await store.games.get(services.read, update.game_id)
    if not (game and (told := update.as_of_now(game, services.now(), is_retry=is_retry))):
        return None
    message_id = await _send(delivery, await updates.report_of(services.read, *told))
    if not update.news.is_offer:
        delivery.remove_controls(game.board_id)
    return partial(updates.save_message_id, game, update, message_id, is_retry=is_retry)


@sends(TimeGivenBack)
async def send_fresh_board(delivery: Delivery, post: TimeGivenBack) -> OnArrival | None:
    game = await store.games.get(sql := delivery.services.read, post.game_id)
    if not (game and game.revision == post.revision):
        return None
    report = await updates.present_board(sql, game, News.DEADLINE)
    return await send_update.send(delivery, report.update)


@sends(NewDeadline)
async def show_new_deadline(delivery: Delivery, post: NewDeadline) -> None:
    services, channels = delivery.services, delivery.channels()
    game = await store.games.get(services.read, post.game_id)
    if game and game.board_id == post.board_id and game.clock.deadline:
        news = News.DEADLINE if post.after_outage else News.MOVE
        report = await updates.present_board(services.read, game, news)
        board = await board_message(services, replace(_audience(delivery, game), pings=()), report)
        old = channels.at(game.place).get_partial_message(post.board_id)
        await old.edit(content=board.content(channels.ids))


async def _send(delivery: Delivery, report: Report) -> int | None:
    game, audience = report.game, _audience(delivery, report.game)
    try:
        return await delivery.send(await board_message(delivery.services, audience, report))
    except discord.HTTPException as error:
        if error.code != BLOCKED_BY_AUTOMOD:
            raise
    # AutoMod can only have objected to the players' names, so send it again without them.
    gold, blue = (
        Member(each.id, audience.say(f"side-{side}")) if each.is_person else each
        for side, each in zip(Side, game.players, strict=True)
    )
    nameless = report._replace(game=replace(game, gold=gold, blue=blue))
    return await delivery.send(await board_message(delivery.services, audience, nameless))


def _audience(delivery: Delivery, game: Game) -> Audience:
    chosen, now = game.preferences, delivery.services.now()
    return Audience(
        delivery.language(*game.players),
        delivery.viewer,
        delivery.features,
        own_languages={side: delivery.language_of_player(game, side) for side in Side},
        pings=[side for side in Side if game.wants_ping(side, now)],
        text_board=any(each.text_board for each in chosen.values()),
        missing=delivery.missing_permissions,
    )
