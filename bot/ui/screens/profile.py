"""/deblockle profile."""

from collections import Counter
from functools import partial
from itertools import takewhile

import discord

from bot.ai.levels import STYLES
from bot.model.rating import FIRST_RATING, PROVISIONAL_GAMES, Result
from bot.play.ratings import standings
from bot.play.ratings.standings import Profile
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Attachment, Catalogue, Message, lines
from bot.ui.screens.leaderboard import rank_line
from renderer import draw_rating_plot


@command("deblockle profile")
async def show_profile(ctx: Context, player: discord.User | None = None) -> None:
    async with ctx.costly():
        member = member_of(player) if player else ctx.request.member
        if player and ctx.guild and not isinstance(player, discord.Member):
            await ctx.request.update_members([], gone=[member])
        profile = await standings.profile(ctx.request, member)
        from_features = [
            line
            for each in ctx.features
            if each.profile_lines
            for line in await each.profile_lines(ctx.request, ctx.say, member)
        ]
        plot = await _plot(ctx, profile.latest_ratings) if len(profile.latest_ratings) > 2 else None
    title = ctx.say("profile-title", player=member)
    rank, is_ranked = rank_line(ctx.say, profile.ranked), ctx.guild or profile.ranked.rank
    await ctx.privately(
        Message(
            lines(title, rank if is_ranked else None, _text(ctx.say, profile, from_features)), plot
        )
    )


def _text(say: Catalogue, profile: Profile, from_features: list[str]) -> str:
    standing, results = profile.ranked.standing, profile.latest_results
    beaten = [level for level in STYLES if level in profile.levels_beaten]
    streak = len(list(takewhile(lambda result: result is results[0], results)))
    won = list(map(str, profile.seasons_won))

    def record(key: str, tally: Counter[Result], **facts: str) -> str:
        return say(
            key,
            **facts,
            wins=tally[Result.WIN],
            losses=tally[Result.LOSS],
            draws=tally[Result.DRAW],
        )

    return lines(
        say("profile-seasons", count=len(won), seasons=say.join(won, "and")) if won else None,
        *from_features,
        record("profile-record", profile.tally),
        say("profile-streak", result=results[0], count=streak) if streak > 1 else None,
        None if profile.against_me is None else record("profile-versus", profile.against_me),
        *(
            record(
                "profile-computer", profile.against_computer[level], level=say(f"choice-{level}")
            )
            for level in STYLES
            if level in profile.against_computer
        ),
        say("profile-beaten", level=say(f"choice-{beaten[-1]}")) if beaten else None,
        say("profile-provisional", games=PROVISIONAL_GAMES)
        if standing.games and standing.provisional
        else None,
    )


async def _plot(ctx: Context, ratings: list[int]) -> Attachment:
    marks = {"first": ratings[0], "last": ratings[-1], "low": min(ratings), "high": max(ratings)}
    alt_text = ctx.say("alt-plot", games=len(ratings) - 1, **{k: str(v) for k, v in marks.items()})
    png = await ctx.request.services.workers.draw(partial(draw_rating_plot, ratings, FIRST_RATING))
    return Attachment("rating.png", png, alt_text)
