"""/deblockle leaderboard and its pages."""

from dataclasses import replace

from discord.app_commands import Range

from bot.play.refusals import Reason, RefusalError
from bot.store import standings
from bot.ui.catalogue import Catalogue
from bot.ui.message import Message
from bot.ui.messages.lists import STANDINGS_A_PAGE, Page, leaderboard_message
from bot.ui.visit import Visit


async def leaderboard(visit: Visit, season: Range[int, 1] | None = None) -> None:
    season = season or visit.request.server.season
    if visit.request.allowed_here:
        await visit.publicly(await _page(visit, visit.say_to_all, season, 1))
    else:
        await visit.privately(await _page(visit, visit.say, season, 1))


async def turn_page(visit: Visit, season: int, page: int) -> None:
    """The caller turns their own message's pages. Anyone else gets a copy, with their own rank."""
    message = visit.interaction.message
    asked = message.interaction_metadata if message else None
    if asked and asked.user.id == visit.request.member.id and not visit.pressed_in_private:
        await visit.replace(await _page(visit, visit.say_to_all, season, page))
    else:
        await visit.next_screen(await _page(visit, visit.say, season, page))


async def _page(visit: Visit, say: Catalogue, season: int, number: int) -> Message:
    sql, server = visit.request.db.read, replace(visit.request.server, season=season)
    if not 1 <= season <= visit.request.server.season:
        raise RefusalError(Reason.NO_SUCH_SEASON, season=visit.request.server.season)
    page = Page.nearest(number, items=await standings.count(sql, server), size=STANDINGS_A_PAGE)
    listed = await standings.page(sql, server, skip=page.skip, size=page.size)
    mine = await standings.get(sql, server, visit.request.member)
    rank = await standings.rank(sql, server, mine)
    return leaderboard_message(say, season, visit.request.server.season, page, listed, mine, rank)
