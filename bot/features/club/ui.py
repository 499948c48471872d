"""The /deblockle-admin club command, and the messages for the daily puzzle and weekly digest."""

from datetime import UTC, date, datetime

import discord
from discord import ButtonStyle

from bot.features.club import actions as club
from bot.features.club.actions import DailyPuzzle, WeeklyDigest
from bot.features.puzzles import ui as puzzles
from bot.features.puzzles.rules import puzzle_of
from bot.features.study.ui.sharing import replay
from bot.features.study.ui.viewer import review
from bot.features.tournaments.ui.wording import list_line
from bot.model import Place, Server
from bot.ui.context import Context
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.messages.permissions import permission_names, stops_posts
from bot.ui.pictures import blocks_left, scene_of
from bot.ui.screens.results import result
from bot.ui.screens.settings import show_settings
from bot.ui.tapping import board_picture

_MAX_TOURNAMENTS_LISTED = 3


@sends(DailyPuzzle)
async def post_puzzle(delivery: Delivery, post: DailyPuzzle) -> None:
    say, day = delivery.language(), date.fromordinal(post.day)
    if day != datetime.fromtimestamp(delivery.services.now(), UTC).date():
        return
    position, moves = puzzle_of(day)
    text = say("club-puzzle", side=position.turn, count=moves, difficulty=day.isoweekday())
    scene = scene_of(position, blocks_left(position), turn=position.turn)
    solve = puzzles.show_day.button(say("button-solve"), post.day, style=ButtonStyle.success)
    await delivery.send(Message(text, board_picture(say, position, scene), [solve]))


@sends(WeeklyDigest)
async def post_digest(delivery: Delivery, post: WeeklyDigest) -> None:
    say, may_see = delivery.language(), delivery.viewer.may_see
    if not (week := await club.digest(delivery.services.read, post.server_id, post.week_ended_at)):
        return
    text, buttons = [say("digest-title", count=week.game_count)], []
    for member, gain in week.rating_gains.items():
        text.append(say("digest-climber", player=member, gain=str(gain)))
    if (best := week.best_game) and may_see(best.place):
        outcome = result(say, best)
        text.append(say("digest-best", game=best, gold=best.gold, blue=best.blue, result=outcome))
        buttons = [each.button(say(f"button-{each.name}"), best.id) for each in (review, replay)]
    coming = [list_line(say, each) for each in week.unfinished_tournaments if may_see(each.place)]
    await delivery.send(Message(lines(*text, *coming[:_MAX_TOURNAMENTS_LISTED]), controls=buttons))


@command("deblockle-admin club", admin=True)
async def choose_channel(
    ctx: Context, channel: discord.TextChannel | None = None, enabled: bool = True
) -> None:
    here = ctx.request.place
    named = channel.id if channel else here.top_channel_id
    if enabled and stops_posts(missing := ctx.channels.missing_in(Place(here.server_id, named))):
        names = permission_names(ctx.say, missing)
        await ctx.privately(Message(ctx.say("club-cannot-post", missing=names)))
    else:
        await show_settings(ctx, await club.set_channel(ctx.request, named if enabled else None))


@control("settings_club", admin=True)
async def switch_here(ctx: Context, on: int) -> None:
    await choose_channel.handler(ctx, enabled=bool(on))


def settings_line(say: Catalogue, server: Server) -> str:
    channel_id = server.news_channel_id
    return say("settings-club", on=bool(channel_id), channel=f"<#{channel_id}>")


def settings_buttons(say: Catalogue, server: Server) -> list[Button]:
    is_off = not server.news_channel_id
    return [switch_here.button(say("button-club", on=is_off), int(is_off))]
