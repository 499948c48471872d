"""`play` on a real database, with no Discord: the tests carry the posts and move the time."""

import asyncio
from functools import partial
from itertools import count
from random import Random

import pytest

from bot import store
from bot.concurrency.tasks import Tasks
from bot.model.clock import MINUTE
from bot.model.member import Member
from bot.model.place import Place, Shard
from bot.model.server import Availability
from bot.model.terms import Terms
from bot.model.update import Update
from bot.model.visibility import Viewer
from bot.play import outbox
from bot.play.games import moves, updates
from bot.play.games.lifecycle import start_game
from bot.play.request import Request
from bot.play.scheduling.heartbeat import Heartbeat
from bot.play.scheduling.jobs import CORE_JOBS, start_computer
from bot.play.scheduling.runner import Runner
from bot.play.scheduling.scheduler import Scheduler
from bot.play.services import Services
from bot.play.workers import Workers
from bot.store.backends.urls import open_database
from bot.store.database import UnavailableError
from tests.support.tactics import quiet_move

SERVER, OTHER_SERVER = 2 << 22, 3 << 22
ONLY_SHARD = Shard(0, 1)
ADA, BOB = Member(11, "Ada"), Member(12, "Bob")


class HandTimer:
    time = 1_800_000_000

    def now(self):
        return self.time

    def follow_wall_clock(self):
        return False

    def wake(self):
        self.woken = True


class Stage:
    def __init__(self, db):
        self.timer, self.events, self.away, self._ids = HandTimer(), [], {}, count(100)
        self.services = Services(
            db, self.timer, Random(1), Workers(), Tasks(UnavailableError), 1, [], None
        )
        self.services.workers.node_limit = 2000
        self.start_process()

    def start_process(self, shard=ONLY_SHARD):
        self.services.shard_count = shard.of
        runner = Runner(self.services, CORE_JOBS)
        self.services.listeners = [self.events.append, partial(start_computer, runner)]
        self.scheduler = Scheduler(
            self.services,
            runner,
            Heartbeat(self.services, self._ask_discord),
            lambda server_id: self.away.get(server_id, Availability.AVAILABLE),
        )
        self.scheduler.connect(shard)

    async def _ask_discord(self, shards):
        return shards

    async def round(self):
        """One round, with its jobs run to their end. Returns the seconds until the next."""
        seconds = await self.scheduler.run_round()
        self.timer.woken = False
        await self.computer_has_moved()
        return 0 if self.timer.woken else seconds

    async def wait(self, seconds=0):
        """As the scheduler's own loop would, sleeping only as long as each round asks."""
        until = self.timer.time + seconds
        while (wake_at := self.timer.time + max(0, await self.round())) <= until:
            self.timer.time = wake_at
        self.timer.time = until

    async def computer_has_moved(self):
        while any(self.scheduler.runner.running.values()):
            await asyncio.sleep(0.001)

    async def start(self, server_id=SERVER, blue=BOB, *, arrives=True, **terms):
        async with self.services.transaction(Place(server_id)) as tx:
            for member in (ADA, blue):
                await store.members.remember(tx.sql, server_id, member)
            game = await start_game(
                tx,
                ADA,
                blue,
                Terms(**{"clock": 2 * MINUTE, "first": "gold"} | terms),
                place=Place(server_id, next(self._ids)),
            )
        return await self.deliver(game) if arrives else game

    async def request(self, member, place):
        return await Request.load(self.services, next(self._ids), Viewer(member, place, {}.get))

    async def move(self, game):
        text = str(quiet_move(game.position, self.services.rng))
        return await moves.play_typed(await self.request(game.mover, game.place), text)

    async def deliver(self, game):
        for row in await self.rows(game):
            if row.kind == Update.kind:
                await self.arrives(await self.stored(game), row)
            else:
                await outbox.record_arrival(self.services, row, None)
        return await self.stored(game)

    async def arrives(self, game, row):
        arrival = game, Update.load(row.fields), next(self._ids)
        then = partial(updates.save_message_id, *arrival, is_retry=row.attempts > 0)
        await outbox.record_arrival(self.services, row, then)

    async def fails(self, game, failure):
        await outbox.record_failure(self.services, (await self.rows(game))[0], failure)

    async def rows(self, game):
        return await store.outbox.of_subject(self.services.read, game.id)

    async def channels_due(self, shard=ONLY_SHARD):
        sql, rows = self.services.read, store.outbox.CHANNELS_WITH_POSTS
        due = await store.schedule.due(sql, rows, [shard], self.timer.time, 3, 3)
        return [id_ for _, id_ in due]

    async def stored(self, game):
        return await store.games.get(self.services.db.read, game.id)

    async def waiting(self, game):
        return [Update.load(row.fields).news for row in await self.updates(game)]

    async def updates(self, game):
        return [row for row in await self.rows(game) if row.kind == Update.kind]


@pytest.fixture
async def stage(database_url):
    stage = Stage(await open_database(database_url))
    await stage.wait()
    yield stage
    await stage.services.tasks.close(0)
    stage.services.workers.close()
    await stage.services.db.close()
