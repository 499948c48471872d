"""/deblockle leaderboard and /deblockle profile, which show members' ratings and results."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile

import discord
from discord.app_commands import Range

from bot import store
from bot.model import Server, told_apart
from bot.model.rating import FIRST_RATING, PROVISIONAL_GAMES, Result
from bot.play.games.ladder import LEVELS, level_after
from bot.play.ratings import standings
from bot.play.ratings.standings import Profile, Ranked
from bot.ui.context import Context
from bot.ui.delivery.roster import MOST_IN_ONE_QUERY
from bot.ui.interactions.commands import command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Attachment, Catalogue, Message, Page, control, lines
from renderer import draw_rating_plot

_STANDINGS_A_PAGE = 10
_MOST_PAGES = 10**6


@command("deblockle leaderboard")
async def leaderboard(ctx: Context, season: Range[int, 1] | None = None) -> None:
    season = season or ctx.request.server.season
    if ctx.request.server.allows_games_in(ctx.request.place):
        await ctx.publicly(await _page(ctx, ctx.say_to_all, season, 1))
    else:
        await ctx.privately(await _page(ctx, ctx.say, season, 1))


@control("leaderboard")
async def turn_page(ctx: Context, season: int, page: int) -> None:
    """Show another leaderboard page: in place for whoever ran the command, else privately."""
    message = ctx.interaction.message
    asked = message.interaction_metadata if message else None
    if asked and asked.user.id == ctx.request.member.id and not ctx.pressed_in_private:
        await ctx.replace(await _page(ctx, ctx.say_to_all, season, page))
    else:
        await ctx.next_screen(await _page(ctx, ctx.say, season, page))


def _rank_line(say: Catalogue, ranked: Ranked) -> str:
    """Give a member's rank and rating, or the reason why they have no rank."""
    standing = ranked.standing
    if ranked.rank:
        key = "own-rank"
    elif standing.hidden:
        key = "hidden-rank"
    else:
        key = "left-rank" if standing.games else "no-rank"
    return say(key, **_standing_facts(ranked))


async def _page(ctx: Context, say: Catalogue, season: int, number: int) -> Message:
    request, seasons = ctx.request, ctx.request.server.season
    sql, server = request.read, standings.in_season(request, season)
    skip = (max(1, min(number, _MOST_PAGES)) - 1) * _STANDINGS_A_PAGE
    count_all = partial(store.standings.count, sql, server)
    find_mine = partial(standings.ranked, sql, server, request.member)
    # Counting takes a while in a large server, so it is done while Discord is being asked.
    refresh = _refresh_members(ctx, server, skip)
    has_changed, count, mine = await asyncio.gather(refresh, count_all(), find_mine())
    if has_changed:
        count, mine = await count_all(), await find_mine()
    if not count:
        request.refuse_unless_posts_allowed()
        return Message(say("leaderboard-empty", season=season, seasons=seasons))
    page = Page.nearest(number, items=count, size=_STANDINGS_A_PAGE)
    listed = [*await standings.page(sql, server, skip=page.skip, size=page.size), mine]
    members = told_apart([standing.member for standing, _ in listed])
    *listed, mine = (
        Ranked(replace(standing, member=member), rank)
        for (standing, rank), member in zip(listed, members, strict=True)
    )
    text = lines(
        say("leaderboard-title", season=season, seasons=seasons),
        *_standing_lines(say, listed),
        "\n" + _rank_line(say, mine),
        say("leaderboard-footer", page=page.number, pages=page.count),
    )
    return Message(text, controls=page.buttons(say, turn_page, season))


def _standing_lines(say: Catalogue, listed: list[Ranked]) -> Iterator[str]:
    """Yield the leaderboard's lines, with a heading above the provisional and the idle members."""

    def heading_key(ranked: Ranked) -> str | None:
        if ranked.standing.is_idle:
            return "leaderboard-idle"
        return "leaderboard-provisional" if ranked.standing.provisional else None

    for key, section in groupby(listed, heading_key):
        if key:
            yield say(key, games=PROVISIONAL_GAMES)
        yield from (say("standing", **_standing_facts(ranked)) for ranked in section)


async def _refresh_members(ctx: Context, server: Server, skip: int) -> bool:
    """Ask Discord which leaderboard members have left, returned or been renamed, and store that.

    It checks the members ranked around the page that starts after `skip` rows, and the best of
    those who had left. Return whether anything changed.
    """
    around = await standings.around(ctx.request.read, server, skip=skip, most=MOST_IN_ONE_QUERY)
    found = await ctx.roster.present(ctx.guild, [each.member for each in around])
    if found is None:
        return False
    present = {each.id: member_of(each) for each in found}
    gone = [each.member for each in around if each.member.id not in present and not each.has_left]
    changed = [
        now
        for each in around
        if (now := present.get(each.member.id))
        and (each.has_left or not now.is_unchanged_from(each.member))
    ]
    if gone or changed:
        await ctx.request.update_members(changed, gone)
    return bool(gone or changed)


def _standing_facts(ranked: Ranked) -> dict[str, object]:
    standing, rank = ranked
    return {
        "rank": str(rank),
        "player": standing.member,
        "rating": str(standing.rating),
        "provisional": standing.provisional,
        "idle": standing.is_idle,
        "wins": standing.wins,
        "losses": standing.losses,
        "draws": standing.draws,
    }


@command("deblockle profile")
async def show_profile(ctx: Context, player: discord.User | None = None) -> None:
    async with ctx.slow_work():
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
    is_ranked = ctx.guild or profile.ranked.rank
    text = lines(
        ctx.say("profile-title", player=member),
        _rank_line(ctx.say, profile.ranked) if is_ranked else None,
        *_profile_lines(ctx.say, profile, from_features),
    )
    await ctx.privately(Message(text, plot))


def _profile_lines(say: Catalogue, profile: Profile, from_features: list[str]) -> Iterator[str]:
    def record(key: str, tally: Counter[Result], **facts: str) -> str:
        wins, losses, draws = tally[Result.WIN], tally[Result.LOSS], tally[Result.DRAW]
        return say(key, **facts, wins=wins, losses=losses, draws=draws)

    standing, results = profile.ranked.standing, profile.latest_results
    if won := list(map(str, profile.seasons_won)):
        yield say("profile-seasons", count=len(won), seasons=say.join(won, "and"))
    yield from from_features
    if standing.games:
        yield say("profile-rated", wins=standing.wins, losses=standing.losses, draws=standing.draws)
    yield record("profile-record", profile.tally)
    if (streak := len(list(takewhile(lambda result: result is results[0], results)))) > 1:
        yield say("profile-streak", result=results[0], count=streak)
    if profile.against_me is not None:
        yield record("profile-versus", profile.against_me)
    for level in LEVELS:
        if (tally := profile.against_computer.get(level)) is not None:
            yield record("profile-computer", tally, level=say(f"choice-{level}"))
    if profile.against_computer:
        yield _ladder_line(say, profile.levels_beaten)
    if standing.games and standing.provisional:
        yield say("profile-provisional", games=PROVISIONAL_GAMES)


def _ladder_line(say: Catalogue, beaten: set[str]) -> str:
    def marked(level: str) -> str:
        name = say(f"choice-{level}")
        return f"✅ {name}" if level in beaten else f"**{name}**" if level == next_ else name

    next_ = level_after(beaten)
    return say("profile-ladder", levels=" → ".join(map(marked, LEVELS)))


async def _plot(ctx: Context, ratings: list[int]) -> Attachment:
    marks = {"first": ratings[0], "last": ratings[-1], "low": min(ratings), "high": max(ratings)}
    alt_text = ctx.say("alt-plot", games=len(ratings) - 1, **{k: str(v) for k, v in marks.items()})
    png = await ctx.request.services.workers.draw(partial(draw_rating_plot, ratings, FIRST_RATING))
    return Attachment("rating.png", png, alt_text)
