"""The /deblockle-admin commands for seasons, the leaderboard, and voiding or calling off games."""

import discord
from discord.app_commands import Range

from bot import store
from bot.model.post import GameVoided, SeasonEnded
from bot.play import admin
from bot.play.ratings import standings
from bot.ui.context import Context
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.interactions.commands import command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Message, control
from bot.ui.messages.markup import MEDALS, lines
from bot.ui.messages.spreadsheet import csv_file
from bot.ui.screens import confirmation

_ROWS_AT_ONCE = 500


@command("deblockle-admin void", admin=True)
async def void(ctx: Context, game: Range[int, 1]) -> None:
    voided = await admin.void(ctx.request, game)
    await ctx.privately(Message(ctx.say("voided", game=voided, gold=voided.gold, blue=voided.blue)))


@sends(GameVoided)
async def announce_void(delivery: Delivery, post: GameVoided) -> None:
    if game := await store.games.get(delivery.services.read, post.game_id):
        await delivery.send(Message(delivery.language()("voided-notice", number=str(game.number))))


@command("deblockle-admin export", admin=True)
async def export(ctx: Context, season: Range[int, 1] | None = None) -> None:
    sql, server = ctx.request.read, standings.in_season(ctx.request, season)
    rows: list[tuple[str | int | None, ...]] = []
    async with ctx.slow_work():
        # In pages, so that a large server does not hold up the event loop.
        while page := await standings.page(sql, server, skip=len(rows), size=_ROWS_AT_ONCE):
            for each, rank in page:
                name, record = ctx.say.name(each.member), (each.wins, each.losses, each.draws)
                rows.append((rank, name, each.rating, int(each.provisional), *record))
    file = csv_file("leaderboard.csv", "rank,name,rating,provisional,wins,losses,draws", rows)
    await ctx.privately(Message(ctx.say("leaderboard-exported", season=server.season), file))


@command("deblockle-admin call-off", admin=True)
async def call_off(ctx: Context, game: Range[int, 1]) -> None:
    called_off = await admin.call_off(ctx.request, game)
    await ctx.show(called_off, Message(ctx.say("called-off", game=called_off)))


@command("deblockle-admin hide", admin=True)
async def hide(ctx: Context, member: discord.User, hidden: bool = True) -> None:
    await admin.hide(ctx.request, member_of(member), hidden=hidden)
    await ctx.privately(Message(ctx.say("hidden", player=member_of(member), hidden=hidden)))


async def _ask_new_season(ctx: Context) -> None:
    season = ctx.request.server.season
    question = ctx.say("season-question", season=season)
    await confirmation.ask(ctx, question, new_season, season, yes="button-new-season")


ask_new_season = command("deblockle-admin new-season", admin=True)(_ask_new_season)
new_season_button = control("ask_new_season", admin=True)(_ask_new_season)


@control("new_season", admin=True)
async def new_season(ctx: Context, season: int) -> None:
    server = await admin.end_season(ctx.request, season)
    await ctx.next_screen(Message(ctx.say("season-begun", season=server.season, last=season)))


@sends(SeasonEnded)
async def announce_podium(delivery: Delivery, post: SeasonEnded) -> None:
    say = delivery.language()
    top = await standings.podium(delivery.services.read, post.server_id, post.season)
    podium = [
        say("podium-line", medal=MEDALS[rank], player=standing.member, points=str(standing.rating))
        for standing, rank in top
        if rank
    ]
    if podium:
        await delivery.send(Message(lines(say("season-podium", season=post.season), *podium)))
