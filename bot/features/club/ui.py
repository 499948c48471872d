"""/deblockle-admin club, and the puzzle and the digest that the club's channel gets."""

from datetime import UTC, date, datetime

import discord
from discord import ButtonStyle

from bot.features.club import actions as club
from bot.features.club.actions import DaysPuzzle, WeeksDigest
from bot.features.puzzles import ui as puzzles
from bot.features.puzzles.rules import puzzle_of
from bot.features.study.ui.sharing import replay
from bot.features.study.ui.viewer import review
from bot.features.tournaments.ui.wording import in_a_list
from bot.model import Place, Server
from bot.ui.context import Context
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.interactions.commands import command
from bot.ui.messages import Catalogue, Message, lines
from bot.ui.messages.permissions import permission_names, stops_posts
from bot.ui.pictures import blocks_left, scene_of
from bot.ui.screens.admin import show_settings
from bot.ui.screens.results import result
from bot.ui.tapping import board_picture

_MOST_COMING = 3


@sends(DaysPuzzle)
async def post_puzzle(delivery: Delivery, post: DaysPuzzle) -> None:
    say, day = delivery.language(), date.fromordinal(post.day)
    if day != datetime.fromtimestamp(delivery.services.now(), UTC).date():
        return
    position, moves = puzzle_of(day)
    text = say("club-puzzle", side=position.turn, count=moves, difficulty=day.isoweekday())
    picture = board_picture(
        say, position, scene_of(position, blocks_left(position), turn=position.turn)
    )
    solve = puzzles.show_day.button(say("button-solve"), post.day, style=ButtonStyle.success)
    await delivery.send(Message(text, picture, [solve]))


@sends(WeeksDigest)
async def post_digest(delivery: Delivery, post: WeeksDigest) -> None:
    say, may_see = delivery.language(), delivery.viewer.may_see
    if not (week := await club.digest(delivery.services, post.server_id, post.week_ended_at)):
        return
    best = week.best_game if week.best_game and may_see(week.best_game.place) else None
    text = lines(
        say("digest-title", count=week.games),
        *(say("digest-climber", player=member, gain=str(gain)) for member, gain in week.climbers),
        say("digest-best", game=best, gold=best.gold, blue=best.blue, result=result(say, best))
        if best
        else None,
        *[in_a_list(say, each) for each in week.coming if may_see(each.place)][:_MOST_COMING],
    )
    buttons = [
        each.button(say(f"button-{each.name}"), best.id) for each in (review, replay) if best
    ]
    await delivery.send(Message(text, controls=buttons))


@command("deblockle-admin club", admin=True)
async def choose_channel(
    ctx: Context, channel: discord.TextChannel | None = None, enabled: bool = True
) -> None:
    here = ctx.request.place
    named = channel.id if channel else here.parent_id or here.channel_id
    if enabled and stops_posts(missing := ctx.channels.missing_in(Place(here.server_id, named))):
        await ctx.privately(
            Message(ctx.say("club-cannot-post", missing=permission_names(ctx.say, missing)))
        )
    else:
        await show_settings(ctx, await club.set_channel(ctx.request, named if enabled else None))


def settings_line(say: Catalogue, server: Server) -> str:
    return say(
        "settings-club", on=bool(server.news_channel_id), channel=f"<#{server.news_channel_id}>"
    )
