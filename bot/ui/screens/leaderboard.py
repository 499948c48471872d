"""/deblockle leaderboard and its pages."""

from dataclasses import replace

from discord.app_commands import Range

from bot.model import told_apart
from bot.model.rating import CAUTION, PROVISIONAL_GAMES
from bot.play.ratings import standings
from bot.play.ratings.standings import Ranked
from bot.ui.context import Context
from bot.ui.delivery.roster import MOST_IN_ONE_QUESTION
from bot.ui.interactions.commands import command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Catalogue, Message, Page, control, lines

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
    """The caller turns their own message's pages. Anyone else gets a copy, with their own rank."""
    message = ctx.interaction.message
    asked = message.interaction_metadata if message else None
    if asked and asked.user.id == ctx.request.member.id and not ctx.pressed_in_private:
        await ctx.replace(await _page(ctx, ctx.say_to_all, season, page))
    else:
        await ctx.next_screen(await _page(ctx, ctx.say, season, page))


def rank_line(say: Catalogue, ranked: Ranked) -> str:
    standing = ranked.standing
    if ranked.rank:
        key = "own-rank"
    elif standing.hidden:
        key = "hidden-rank"
    else:
        key = "left-rank" if standing.games else "no-rank"
    return say(key, **_figures(ranked))


async def _page(ctx: Context, say: Catalogue, season: int, number: int) -> Message:
    request, seasons = ctx.request, ctx.request.server.season
    await _see_who_is_here(ctx, season, (max(1, min(number, _MOST_PAGES)) - 1) * _STANDINGS_A_PAGE)
    count = await standings.count(request, season)
    if not count:
        request.refuse_unless_posts_allowed()
        return Message(say("leaderboard-empty", season=season, seasons=seasons))
    page = Page.nearest(number, items=count, size=_STANDINGS_A_PAGE)
    listed = await standings.page(request, season, skip=page.skip, size=page.size)
    *listed, mine = _told_apart([*listed, await standings.ranked(request, season, request.member)])
    text = lines(
        say("leaderboard-title", season=season, seasons=seasons),
        *(say("standing", **_figures(ranked)) for ranked in listed),
        "\n" + rank_line(say, mine),
        say(
            "leaderboard-footer",
            page=page.number,
            pages=page.count,
            games=PROVISIONAL_GAMES,
            points=CAUTION,
        ),
    )
    return Message(text, controls=page.buttons(say, turn_page, season))


async def _see_who_is_here(ctx: Context, season: int, skip: int) -> None:
    """Whoever has left drops off the list, and whoever has come back is on it again."""
    around = await standings.around(ctx.request, season, skip=skip, most=MOST_IN_ONE_QUESTION)
    found = await ctx.roster.present(ctx.guild, [each.member for each in around])
    if found is None:
        return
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


def _told_apart(listed: list[Ranked]) -> list[Ranked]:
    members = told_apart([standing.member for standing, _ in listed])
    return [
        Ranked(replace(standing, member=member), rank)
        for (standing, rank), member in zip(listed, members, strict=True)
    ]


def _figures(ranked: Ranked) -> dict[str, object]:
    standing, rank = ranked
    return {
        "rank": str(rank),
        "player": standing.member,
        "rating": str(standing.rating),
        "provisional": standing.provisional,
        "wins": standing.wins,
        "losses": standing.losses,
        "draws": standing.draws,
    }
