"""Moves at a steady rate across 1,000 games in 100 servers, whether or not the bot keeps up."""

import asyncio
import sqlite3
import time
from collections import Counter, deque
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.hall import furnish, open_hall
from tests.benchmarks.measuring import megabytes, milliseconds
from tests.support.fake_discord import TOKEN, FakeDiscord

MOVES_FOR_MEMORY = 50_000


async def at_rate(hall, rate, seconds):
    idle, fates, timings = deque(seat for seat in hall.seats if not seat.is_over), Counter(), []

    async def move(seat):
        answered_in, fate = await hall.move(seat)
        fates[fate] += 1
        timings.append(answered_in or 3)
        if not seat.is_over:
            idle.append(seat)

    began = time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for number in range(rate * seconds):
            await asyncio.sleep(began + number / rate - time.perf_counter())
            if idle:
                moves.create_task(move(idle.popleft()))
            else:
                fates["not sent: every game was waiting"] += 1
    print(f"{rate} a second for {seconds} s: {dict(fates)}; {milliseconds(timings)}", flush=True)
    return fates


async def main(path):
    url = f"sqlite:///{path}"
    async with open_hall(url, await furnish(url, servers=100, running=1000)) as hall:
        played = (await at_rate(hall, 100, 60))["played"]
        with closing(sqlite3.connect(path)) as connection:
            [(stored,)] = connection.execute("SELECT COUNT(*) FROM moves")
        assert stored == played
        print(f"  {stored} stored; {hall.discord.counts['over the limit']} requests over the limit")

        memory = [f"{megabytes(hall.process):.1f} MB at {played:,}"]
        while played < MOVES_FOR_MEMORY:
            for _ in range(11):
                seats = [seat for seat in hall.seats if not seat.is_over]
                for start in range(0, len(seats), 20):
                    results = await asyncio.gather(*map(hall.move, seats[start : start + 20]))
                    played += sum(fate == "played" for _, fate in results)
            memory.append(f"{megabytes(hall.process):.1f} MB at {played:,}")
        peak = megabytes(hall.process, "VmHWM")
        print(f"memory by moves played: {', '.join(memory)}; peak {peak:.1f} MB", flush=True)

        for rate in (125, 150, 200, 300, 500, 800, 1200, 2000):
            if (await at_rate(hall, rate, 8))["late"]:
                break


async def many_servers(path):
    """What a process holds for 12,500 servers of 40 channels each, with nobody playing."""
    servers = {(n + 1) << 22: range(100 * n, 100 * n + 40) for n in range(12_500)}
    async with FakeDiscord(servers).serving() as discord:
        settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": f"sqlite:///{path}"}
        process = await discord.launch("run", **settings)
        await process.stdout.readuntil(b"is ready")
        print(f"memory with 12,500 servers: {megabytes(process):.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory(dir=".") as folder:
        asyncio.run(main(Path(folder).resolve() / "load.db"))
        asyncio.run(many_servers(Path(folder).resolve() / "servers.db"))
