"""/deblockle profile and /deblockle export."""

import asyncio
from itertools import takewhile

import discord
from discord.app_commands import Range

from bot.ai.levels import STYLES
from bot.play.finding import game_to_show, numbered_game
from bot.play.recording import record_of
from bot.store import careers, standings
from bot.store.careers import Result
from bot.store.standings import FIRST_RATING, PROVISIONAL_GAMES
from bot.ui.markup import lines
from bot.ui.message import Attachment, Message
from bot.ui.messages.lists import rank_line
from bot.ui.visit import Visit, member_of
from renderer import draw_rating_plot


async def profile(visit: Visit, player: discord.User | None = None) -> None:
    say, sql, server, me = (
        visit.say,
        visit.request.db.read,
        visit.request.server,
        visit.request.member,
    )
    member = member_of(player) if player else me
    standing = await standings.get(sql, server, member)
    results = await careers.latest_results(sql, server.id, member)

    async def record(key: str, *, against_me: bool) -> str:
        tally = await careers.tally(sql, server.id, member, me if against_me else None)
        figures = {"wins": tally[Result.WIN], "losses": tally[Result.LOSS]}
        return say(key, player=member, draws=tally[Result.DRAW], **figures)

    levels = await careers.levels_beaten(sql, server.id, member)
    beaten = [level for level in STYLES if level in levels]
    streak = len(list(takewhile(lambda result: result is results[0], results)))
    text = lines(
        say("profile-title", player=member),
        rank_line(say, standing, await standings.rank(sql, server, standing)),
        await record("profile-record", against_me=False),
        say("profile-streak", result=results[0], count=streak) if streak > 1 else None,
        await record("profile-versus", against_me=True) if member != me else None,
        say("profile-beaten", level=say(f"choice-{beaten[-1]}")) if beaten else None,
        say("profile-provisional", games=PROVISIONAL_GAMES)
        if standing.games and standing.provisional
        else None,
    )
    plot = None
    if ratings := await careers.latest_ratings(sql, server.id, server.season, member):
        marks = {
            "first": ratings[0],
            "last": ratings[-1],
            "low": min(ratings),
            "high": max(ratings),
        }
        alt_text = say("alt-plot", games=len(ratings) - 1, **{k: str(v) for k, v in marks.items()})
        png = await asyncio.to_thread(draw_rating_plot, ratings, FIRST_RATING)
        plot = Attachment("rating.png", png, alt_text)
    await visit.privately(Message(text, plot))


async def export(visit: Visit, game: Range[int, 1] | None = None) -> None:
    request, sql = visit.request, visit.request.db.read
    found = await (numbered_game(sql, request, game) if game else game_to_show(sql, request))
    text = str(await record_of(sql, found))
    file = Attachment(f"deblockle-{found.number}.txt", text.encode())
    await visit.privately(Message(visit.say("exported", game=found), file))
