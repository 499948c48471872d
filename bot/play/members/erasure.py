"""A member who asks to be forgotten, and whoever has not used the bot for long."""

from bot import store
from bot.features.tournaments.actions.entries import take_out_everywhere
from bot.model.challenge import State
from bot.model.member import Member
from bot.model.place import DIRECT_MESSAGES, Place
from bot.model.server import KEPT_AFTER_REMOVAL, KEPT_IN_DMS
from bot.play.challenges.challenges import close_unanswered
from bot.play.errors import Reason, RefusalError
from bot.play.games.resignation import resign_for
from bot.play.request import Request
from bot.play.services import Services, Transaction
from bot.store.database import UnavailableError


async def forget(request: Request) -> None:
    """Resign, withdraw and erase, in every server: one transaction for each."""
    services = request.services
    try:
        for server_id in await store.members.servers_of(request.read, request.member):
            async with services.transaction(Place(server_id)) as tx:
                await _forget_in(tx, server_id, request.member)
        async with services.transaction(request.place, timeout=30) as tx:
            await store.erasure.erase_preferences(tx.sql, request.member.id)
        await services.db.scrub()
    except UnavailableError as error:
        raise RefusalError(Reason.PARTLY_FORGOTTEN) from error


async def erase_part_of_server(services: Services, _place: Place, server_id: int) -> None:
    """A little at a time, so that other servers play on. It stays due until all is gone."""
    async with services.transaction(Place(server_id)) as tx:
        left_at = (await store.servers.get(tx.sql, server_id)).left_at
        if left_at is None or left_at > tx.now - KEPT_AFTER_REMOVAL:
            return
        more = await store.erasure.erase_part_of_server(tx.sql, server_id)
    if not more:
        await services.db.scrub()


async def forget_in_dms(services: Services, place: Place, member_id: int) -> None:
    server_id = place.server_id
    member = Member(member_id, "")
    async with services.transaction(Place(server_id)) as tx:
        seen_at = await store.members.last_seen_in_dms(tx.sql, member)
        if seen_at is not None and seen_at <= tx.now - KEPT_IN_DMS:
            await _forget_in(tx, server_id, member)
            if not await store.members.servers_of(tx.sql, member):
                await store.erasure.erase_preferences(tx.sql, member_id)
    await services.db.scrub()


async def _forget_in(tx: Transaction, server_id: int, member: Member) -> None:
    await take_out_everywhere(tx, server_id, member)
    for game in await store.games.running(tx.sql, server_id, member):
        side = game.side_of(member)
        assert side
        await resign_for(tx, game, side)
    for waiting in await store.challenges.waiting_with(tx.sql, server_id, member):
        state = State.CANCELLED if waiting.challenger == member else State.DECLINED
        await close_unanswered(tx, waiting, state)
    await store.erasure.erase_member(tx.sql, server_id, member.id)
    if server_id == DIRECT_MESSAGES:
        await store.erasure.erase_games_of_nobody(tx.sql)
