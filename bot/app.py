"""The wiring: builds the bot from its parts and features, and runs it until it is stopped."""

import asyncio
import gc
import logging
import signal
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from random import SystemRandom

from bot.concurrency.tasks import Tasks
from bot.play import Job, Services
from bot.play.scheduling.backups import back_up_sqlite, backup_job, expire_postgres_copies
from bot.play.scheduling.heartbeat import Heartbeat
from bot.play.scheduling.jobs import CORE_JOBS, start_computer
from bot.play.scheduling.runner import Runner
from bot.play.scheduling.scheduler import Scheduler
from bot.play.workers import Workers
from bot.settings import Settings
from bot.store import schema
from bot.store.backends import urls
from bot.store.database import Lease, StoreError, UnavailableError
from bot.ui import pictures, screens
from bot.ui.client import Client
from bot.ui.context import Context
from bot.ui.delivery.channels import Channels
from bot.ui.delivery.delivery import Sender
from bot.ui.delivery.health import HealthCheck
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.delivery.roster import Roster
from bot.ui.feature import declared_in, load_feature
from bot.ui.interactions.commands import Command, CommandTree
from bot.ui.interactions.router import Router
from bot.ui.messages import Control
from bot.ui.messages.app_ids import AppIds, Links
from bot.ui.timer import ClientTimer

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

# Their buttons and lines appear in this order.
FEATURES = [
    load_feature("bot.features.lessons"),
    load_feature("bot.features.puzzles"),
    load_feature("bot.features.tournaments"),
    load_feature("bot.features.study"),
    load_feature("bot.features.club"),
]
JOBS = [*CORE_JOBS, *(job for feature in FEATURES for job in feature.jobs)]

# Long enough for the process that this one replaces to stop, which takes it 10 at most.
_SECONDS_FOR_THE_LEASE = 15
_SECONDS_TO_FINISH = 5
# With Python's 700, a busy bot keeps looking through the objects of moves that are under way.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


class Bot(Client):
    """The Discord client, with every part of the bot made and joined up."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.shards)
        self.db, self.workers = urls.database_at(settings.database_url), Workers()
        self.ids, self.links = AppIds(), Links(settings.privacy_url, settings.support_url)
        tasks = Tasks(UnavailableError)
        self.rate_limiter = RateLimiter(share=len(settings.shards) / settings.shard_count)
        self.roster = Roster(self, self.rate_limiter, tasks)
        self.services = services = Services(
            self.db,
            ClientTimer(self),
            SystemRandom(),
            self.workers,
            tasks,
            settings.shard_count,
            FEATURES,
            self.roster.who_has_left,
        )

        modules = [screens, *(feature.ui for feature in FEATURES)]
        channels = Channels(self, self.rate_limiter, self.ids, tasks)
        outbox = Outbox(services, channels, self.roster, declared_in(modules, Sender), FEATURES)
        runner = Runner(services, [*JOBS, outbox.job, _backup_job(settings)])
        heartbeat = Heartbeat(services, HealthCheck(self).answering)
        self.scheduler = Scheduler(services, runner, heartbeat, self.availability_of)
        services.listeners += [
            outbox.on_event,
            partial(start_computer, runner),
            self.scheduler.on_event,
        ]

        context = partial(
            Context,
            outbox=outbox,
            channels=channels,
            roster=self.roster,
            links=self.links,
            features=FEATURES,
        )
        self.router = Router(services, declared_in(modules, Control), self.ids, self.links, context)
        self.tree = CommandTree(self, self.router, declared_in(modules, Command))
        self.listen(services, self.router, self.scheduler)

    async def setup_hook(self) -> None:
        await self.db.open()
        await self.publish(self.tree, self.ids, self.links)
        self.services.tasks.spawn(self.scheduler.run)

    async def close(self) -> None:
        self.services.timer.wake()
        await self.services.tasks.close(_SECONDS_TO_FINISH)
        self.workers.close()
        await super().close()
        await self.db.close()


def _backup_job(settings: Settings) -> Job:
    if backups := settings.backups:
        upkeep = partial(back_up_sqlite, backups, daily=settings.makes_backups)
        return backup_job(upkeep, settings.shards[0])
    if settings.backup_dir and settings.makes_backups:
        log.warning("BACKUP_DIR is for SQLite, and is ignored. For PostgreSQL, use pg_dump")
    return backup_job(expire_postgres_copies, settings.shards[0])


def create_bot(settings: Settings) -> Bot:
    """Build the bot's Discord client, without starting it."""
    return Bot(settings)


async def run_bot(settings: Settings, token: str) -> None:
    if settings.backups:
        settings.backups.refuse_to_start_anew()
    lease = urls.lease(settings.database_url, settings.shards)
    try:
        await _take(lease)
        async with create_bot(settings) as bot:
            # Before logging in, since logins are rationed.
            await bot.db.open()
            [row] = await bot.db.read(schema.COUNT_GAMES)
            log.info("Using %s, with %d games", urls.name_of(settings.database_url), row["n"])
            pictures.warm_up()
            # What exists by now stays for good, and looking through it made each collection long.
            gc.freeze()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            await until_stopped(bot.start(token), _keep(lease), then=bot.close())
    finally:
        await lease.release()


async def until_stopped(*work: Awaitable[None], then: Awaitable[None]) -> None:
    """Wait for any of the work to end, or for a stop signal. Then await `then`, cancel the rest."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no signal handlers in the loop; Ctrl-C cancels us there.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    tasks: list[asyncio.Future[object]] = [
        asyncio.ensure_future(each) for each in (*work, stop.wait())
    ]
    try:
        for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            ended.result()
    finally:
        await then
        for task in tasks:
            task.cancel()
    log.info("Stopped")


async def _take(lease: Lease) -> None:
    for second in range(_SECONDS_FOR_THE_LEASE):
        if await lease.take():
            return
        if not second:
            log.warning("Another process is running on %s; waiting for it to stop", lease.name)
        await asyncio.sleep(1)
    raise StoreError(
        f"Another process is still running on {lease.name}. Stop it first. To run several, give "
        "them one PostgreSQL database, the same SHARD_COUNT and different SHARD_IDS."
    )


async def _keep(lease: Lease) -> None:
    await lease.until_lost()
    raise StoreError(f"Another process has taken over {lease.name}, so this one stops.")
