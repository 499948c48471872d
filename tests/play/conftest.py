"""`play` on a real database, with no Discord: the tests carry the posts and move the time."""

from itertools import count
from random import Random

import pytest

from bot import store
from bot.concurrency.tasks import Tasks
from bot.model.clock import MINUTE
from bot.model.member import Member
from bot.model.place import Place, Shard
from bot.model.rating import Rated
from bot.model.server import Availability
from bot.model.terms import Terms
from bot.model.visibility import Viewer
from bot.play.games import moves, posts
from bot.play.games.computer import Computer
from bot.play.games.lifecycle import start_game
from bot.play.request import Request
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

    def wake(self):
        pass


class Stage:
    def __init__(self, db):
        self.timer, self.events, self.away, self._ids = HandTimer(), [], {}, count(100)
        self.services = Services(db, self.timer, Random(1), Workers(), Tasks(UnavailableError))
        self.services.workers.node_limit = 2000
        self.start_process()

    def start_process(self, shard=ONLY_SHARD):
        computer = Computer(self.services)
        self.services.listeners = [self.events.append, computer.on_event]
        self.scheduler = Scheduler(
            self.services,
            lambda server_id: self.away.get(server_id, Availability.AVAILABLE),
            [computer.resume],
        )
        self.scheduler.connect(shard)

    async def wait(self, seconds=0):
        """As the scheduler's own loop would, sleeping only as long as each round asks."""
        until = self.timer.time + seconds
        while (wake_at := self.timer.time + max(0, await self.scheduler.run_round())) <= until:
            self.timer.time = wake_at
        self.timer.time = until

    async def computer_has_moved(self):
        await self.services.tasks.close(60)
        self.services.tasks.closing = False

    async def start(self, server_id=SERVER, blue=BOB, counts_for=None, *, arrives=True, **terms):
        async with self.services.transaction(Place(server_id)) as tx:
            for member in (ADA, blue):
                await store.members.remember(tx.sql, server_id, member)
            game = await start_game(
                tx,
                ADA,
                blue,
                Terms(**{"clock": 2 * MINUTE, "first": "gold"} | terms),
                place=Place(server_id, next(self._ids)),
                counts_for=counts_for or Rated(server_id),
            )
        return await self.deliver(game) if arrives else game

    async def request(self, member, place):
        return await Request.load(self.services, next(self._ids), Viewer(member, place, {}.get))

    async def move(self, game):
        text = str(quiet_move(game.position, self.services.rng))
        return await moves.play_typed(await self.request(game.mover, game.place), text)

    async def deliver(self, game):
        for post in await posts.owed(self.services, game.id):
            await posts.arrived(self.services, await self.stored(game), post, next(self._ids))
        return await self.stored(game)

    async def stored(self, game):
        return await store.games.get(self.services.db.read, game.id)

    async def owed(self, game):
        return [post.news for post in await posts.owed(self.services, game.id)]


@pytest.fixture
async def stage(database_url):
    stage = Stage(await open_database(database_url))
    await stage.wait()
    yield stage
    await stage.services.tasks.close(0)
    stage.services.workers.close()
    await stage.services.db.close()
