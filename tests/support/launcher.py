"""`python -m tests.support.launcher PORT ARGUMENTS`: the real command, pointed at loopback.

With HURRY set, its waits are cut short. With SABOTAGE set, a safeguard is broken on purpose, to
show that the checks notice.
"""

import asyncio
import os
import sys
from contextlib import asynccontextmanager


def point_at(port):
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def hurry():
    from bot.app import Bot
    from bot.features.tournaments.rules import progress
    from bot.play import outbox
    from bot.play.scheduling.heartbeat import Heartbeat

    setup_hook = Bot.setup_hook

    async def hurried(self):
        self._connection.guild_ready_timeout = 0.05
        await setup_hook(self)

    async def no_wait(self, shard_id, *, initial=False):
        pass

    Bot.setup_hook, Bot.before_identify_hook = hurried, no_wait
    Heartbeat.seconds_between, progress.BREAK = 0.5, 1
    outbox.RETRY_DELAYS = (0, 0, 1, 1, 2)
    outbox.OUTAGE_DELAYS = (0, 0, 1)


def break_transactions():
    from bot.store.backends import sqlite

    @asynccontextmanager
    async def no_transaction(self, *lock, **options):
        async def slowly(sql, /, **values):
            await asyncio.sleep(0.002)
            return await self._write(sql, **values)

        yield slowly

    sqlite.SqliteDatabase.transaction = no_transaction


def break_redelivery():
    from bot.app import Bot

    setup_hook = Bot.setup_hook

    async def forgetful(self):
        async with self.db.transaction() as sql:
            await sql("DELETE FROM outbox")
        await setup_hook(self)

    Bot.setup_hook = forgetful


if __name__ == "__main__":
    from bot.cli import main

    port, *arguments = sys.argv[1:]
    point_at(port)
    if os.environ.get("HURRY"):
        hurry()
    if sabotage := os.environ.get("SABOTAGE"):
        {"transactions": break_transactions, "redelivery": break_redelivery}[sabotage]()
    main(arguments)
