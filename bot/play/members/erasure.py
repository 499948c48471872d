"""Erasing a member who asks to be forgotten, and whatever has not been used for long."""

from bot import store
from bot.model import Member, Place
from bot.model.challenge import State
from bot.model.server import KEPT_AFTER_REMOVAL, KEPT_IN_DMS
from bot.play import Reason, RefusalError, Request, Services, Transaction
from bot.play.challenges import answering
from bot.play.games.resignation import resign_for
from bot.play.request import SECONDS_ONCE_DEFERRED
from bot.store.database import UnavailableError


async def forget(request: Request) -> None:
    """Erase the member everywhere, after resigning their games and closing their challenges.

    Each server has its own transaction, so a failure can leave the member partly erased.
    """
    services, member = request.services, request.member
    try:
        for place in map(Place, await store.members.servers_of(request.read, member)):
            async with services.transaction(place, timeout=SECONDS_ONCE_DEFERRED) as tx:
                await _forget_in(tx, place, member)
        async with request.transaction(SECONDS_ONCE_DEFERRED) as tx:
            await store.preferences.remove(tx.sql, member.id)
            await store.blocked_members.erase_blocks_of(tx.sql, member.id)
        await services.db.scrub()
    except UnavailableError as error:
        raise RefusalError(Reason.PARTLY_FORGOTTEN) from error


async def erase_part_of_server(services: Services, place: Place, server_id: int) -> None:
    """Delete one batch of the data of a server that has been without the bot for 30 days.

    The batch is small so that other servers' writes are not held up. The scheduler calls this again
    until nothing is left.
    """
    tables = [table for feature in services.features for table in feature.server_tables]
    async with services.transaction(place) as tx:
        left_at = (await store.servers.get(tx.sql, server_id)).left_at
        if left_at is None or left_at > tx.now - KEPT_AFTER_REMOVAL:
            return
        more = await store.erasure.erase_part_of_server(tx.sql, server_id, tables)
    if not more:
        await services.db.scrub()


async def forget_in_dms(services: Services, all_dms: Place, member_id: int) -> None:
    """Resign a member's DM games and erase their DM data, if they have not played for a year."""
    member = Member(member_id, "")
    async with services.transaction(all_dms) as tx:
        seen_at = await store.members.last_seen_in_dms(tx.sql, member)
        if seen_at and seen_at > tx.now - KEPT_IN_DMS:
            await store.members.set_seen_in_dms(tx.sql, member, seen_at)
            return
        await _forget_in(tx, all_dms, member)
        if not await store.members.servers_of(tx.sql, member):
            await store.preferences.remove(tx.sql, member_id)
    await services.db.scrub()


async def _forget_in(tx: Transaction, place: Place, member: Member) -> None:
    for feature in tx.services.features:
        await feature.erase_member(tx, place.server_id, member)
    for game in await store.games.running(tx.sql, place.server_id, member):
        await resign_for(tx, game, member)
    for waiting in await store.challenges.waiting_with(tx.sql, place.server_id, member):
        state = State.CANCELLED if waiting.challenger == member else State.VOID
        await answering.close(tx, waiting, state)
    await store.erasure.erase_member(tx.sql, place.server_id, member.id)
    if place.is_dm:
        await store.erasure.erase_dm_games_of_nobody(tx.sql)
