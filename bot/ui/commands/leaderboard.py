"""/deblockle leaderboard and its pages."""

from math import ceil

from bot.store import standings
from bot.store.standings import PROVISIONAL_GAMES, Standing
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, button
from bot.ui.markup import lines
from bot.ui.message import Message
from bot.ui.visit import Visit

PAGE_SIZE = 10


async def leaderboard(visit: Visit) -> None:
    await visit.publicly(await _page(visit, 1))


async def turn_page(visit: Visit, page: int) -> None:
    """The caller turns their own message's pages. Anyone else gets a copy, with their own rank."""
    message = visit.interaction.message
    asked = message.interaction_metadata if message else None
    mine = visit.pressed_in_private or (asked and asked.user.id == visit.request.member.id)
    await (visit.replace if mine else visit.privately)(await _page(visit, page))


async def _page(visit: Visit, page: int) -> Message:
    say, sql, server_id = visit.say, visit.request.db.read, visit.request.server_id
    pages = ceil(await standings.count(sql, server_id) / PAGE_SIZE)
    if not pages:
        return Message(say("leaderboard-empty"))
    page = min(max(page, 1), pages)
    skip = (page - 1) * PAGE_SIZE
    listed = await standings.page(sql, server_id, skip=skip, size=PAGE_SIZE)
    mine = await standings.get(sql, server_id, visit.request.member)
    if mine.games:
        own = _row(say, "own-rank", await standings.rank(sql, server_id, mine), mine)
    else:
        own = say("no-rank", player=mine.member)

    text = lines(
        say("leaderboard-title"),
        *(_row(say, "standing", rank, row) for rank, row in enumerate(listed, skip + 1)),
        "\n" + own,
        say("leaderboard-footer", page=page, pages=pages, games=PROVISIONAL_GAMES),
    )
    controls = [
        button(say("button-previous"), Action.LEADERBOARD, page - 1, disabled=page == 1),
        button(say("button-next"), Action.LEADERBOARD, page + 1, disabled=page == pages),
    ]
    return Message(text, controls=controls if pages > 1 else [])


def _row(say: Catalogue, key: str, rank: int, standing: Standing) -> str:
    return say(
        key,
        rank=str(rank),
        player=standing.member,
        rating=str(standing.rating),
        provisional=standing.provisional,
        wins=standing.wins,
        losses=standing.losses,
        draws=standing.draws,
    )
