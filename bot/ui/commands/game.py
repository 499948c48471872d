"""/deblockle board and /deblockle resign."""

from contextlib import suppress

import discord
from discord import ButtonStyle

from bot.play import ending
from bot.play.finding import game_to_show, my_game
from bot.play.moving import show_again
from bot.store import moves, standings
from bot.store.posts import News, Post
from bot.ui.controls import Action, button
from bot.ui.message import Message
from bot.ui.messages.board import post_message
from bot.ui.visit import SEND_FAILURES, Visit, member_of


async def board(visit: Visit, player: discord.Member | None = None) -> None:
    """A player brings the board back for everyone. An onlooker gets a private look."""
    request, sql = visit.request, visit.request.db.read
    game = await game_to_show(sql, request, member_of(player) if player else None)
    if game.side_of(request.member) and not game.outcome:
        await show_again(request, game.id)
        await visit.client.courier.answer(visit, game)
    else:
        post = Post.of(game, News.AGAIN, None, await moves.last_turn(sql, game))
        changes = await standings.changes(sql, game.id)
        await visit.privately(post_message(visit.say, game, post, changes))


async def ask_to_resign(visit: Visit) -> None:
    game, side = await my_game(visit.request.db.read, visit.request)
    say = visit.say
    controls = [
        button(say("button-resign"), Action.RESIGN, game.id, style=ButtonStyle.danger),
        button(say("button-keep-playing"), Action.DISMISS),
    ]
    question = say("resign-question", game=game, opponent=game.player(side.other))
    await visit.privately(Message(question, controls=controls))


async def resign(visit: Visit, game_id: int) -> None:
    game = await ending.resign(visit.request, game_id)
    with suppress(*SEND_FAILURES):
        await visit.replace(Message(visit.say("you-resigned", game=game)))
    await visit.client.courier.answer(visit, game)


async def dismiss(visit: Visit) -> None:
    await visit.replace(Message(visit.say("dismissed")))
