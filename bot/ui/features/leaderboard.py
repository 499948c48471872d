"""/deblockle leaderboard and its pages."""

from discord.app_commands import Range

from bot.model.rating import PROVISIONAL_GAMES
from bot.play import standings
from bot.play.standings import Ranked
from bot.ui.context import Context
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.markup import lines
from bot.ui.core.message import Message
from bot.ui.core.pages import Page

_STANDINGS_A_PAGE = 10


@command("deblockle leaderboard")
async def leaderboard(ctx: Context, season: Range[int, 1] | None = None) -> None:
    season = season or ctx.request.server.season
    if ctx.request.allowed_here:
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
    key = "own-rank" if ranked.rank else "hidden-rank" if ranked.standing.hidden else "no-rank"
    return say(key, **_figures(ranked))


async def _page(ctx: Context, say: Catalogue, season: int, number: int) -> Message:
    request, seasons = ctx.request, ctx.request.server.season
    count = await standings.count(request, season)
    if not count:
        return Message(say("leaderboard-empty", season=season, seasons=seasons))
    page = Page.nearest(number, items=count, size=_STANDINGS_A_PAGE)
    listed = await standings.page(request, season, skip=page.skip, size=page.size)
    text = lines(
        say("leaderboard-title", season=season, seasons=seasons),
        *(say("standing", **_figures(ranked)) for ranked in listed),
        "\n" + rank_line(say, await standings.ranked(request, season, request.member)),
        say("leaderboard-footer", page=page.number, pages=page.count, games=PROVISIONAL_GAMES),
    )
    return Message(text, controls=page.buttons(say, turn_page, season))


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
