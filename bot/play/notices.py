"""Owing a channel a notice, and what delivery tells of it."""

from collections.abc import Collection

from bot import store
from bot.features.tournaments import queries as tournaments_queries
from bot.model.notice import Notice, Topic
from bot.model.place import Place, Shard
from bot.model.post import RETRY_DELAYS
from bot.play.services import NowDue, Services, Transaction
from bot.store.database import new_id


async def owe(tx: Transaction, place: Place, topic: Topic, *numbers: int) -> None:
    """However often a tournament's card is owed, it is one notice."""
    id_ = numbers[0] if topic is Topic.CARD else new_id()
    await store.notices.add(tx.sql, Notice(id_, place, topic, numbers), tx.now)
    tx.events.append(NowDue())


async def due(services: Services, shards: Collection[Shard], limit: int) -> list[Notice]:
    return await store.notices.due(services.db.read, shards, services.now(), limit)


async def card_of(services: Services, notice: Notice) -> int | None:
    """The message that this notice is to be an edit of, if any."""
    found = notice.topic is Topic.CARD and await tournaments_queries.bare(
        services.db.read, notice.id
    )
    return found.message_id if found else None


async def arrived(services: Services, notice: Notice, message_id: int | None) -> None:
    async with services.transaction(notice.place) as tx:
        await store.notices.remove(tx.sql, notice, tx.now)
        if notice.topic is Topic.CARD and message_id:
            await tournaments_queries.update(tx.sql, notice.id, message_id=message_id)


async def failed(services: Services, notice: Notice, *, for_good: bool) -> None:
    async with services.transaction(notice.place) as tx:
        if for_good or notice.attempts >= len(RETRY_DELAYS):
            await store.notices.remove(tx.sql, notice, tx.now)
        else:
            await store.notices.put_off(tx.sql, notice, tx.now + RETRY_DELAYS[notice.attempts])
        tx.events.append(NowDue())
