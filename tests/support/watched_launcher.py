"""`python -m tests.support.watched_launcher PORT ARGUMENTS`: the real command at its real pace.

From when a shard is ready, it prints the event loop's longest stall each time that grows. SIGUSR1
sets its wall clock back an hour. With KILL_AT_SQL set, it is killed as SQLite begins a statement
that contains that text. With SYNC_SECONDS set, each commit takes that long. It relies on no name
inside the bot, so it can run any release.
"""

import asyncio
import datetime
import os
import signal
import sqlite3
import sys
import time

STALL = "Longest stall"
CLOCK_SET_BACK = "The wall clock was set back"

_SECONDS_A_TICK = 0.005


def say(line):
    # In one write, so that a reader never sees half of it.
    os.write(sys.stdout.fileno(), f"{line}\n".encode())


def watch_the_loop():
    import discord

    dispatch, longest = discord.Client.dispatch, None

    def tick(before=None, cpu_before=None):
        """The loop thread's CPU time is given too, since other programs do not lengthen that."""
        nonlocal longest
        now, cpu = time.perf_counter(), time.thread_time()
        stall = (now - before - _SECONDS_A_TICK, cpu - cpu_before) if before else (0, 0)
        if (grown := tuple(map(max, stall, longest or stall))) != longest:
            longest = grown
            say(f"{STALL}: {longest[0]:.4f} s, {longest[1]:.4f} s of CPU")
        asyncio.get_running_loop().call_later(_SECONDS_A_TICK, tick, now, cpu)

    def dispatch_and_watch(self, event, /, *arguments, **options):
        if event == "shard_ready" and not longest:
            tick()
        dispatch(self, event, *arguments, **options)

    discord.Client.dispatch = dispatch_and_watch


def let_a_signal_set_the_clock_back():
    """Before anything else is imported, so that `from time import time` gets this one too."""
    real_time, real_datetime, behind = time.time, datetime.datetime, 0

    class AnyDatetime(type):
        def __instancecheck__(cls, instance):
            return isinstance(instance, real_datetime)

    class Datetime(real_datetime, metaclass=AnyDatetime):
        @classmethod
        def now(cls, tz=None):
            return real_datetime.fromtimestamp(time.time(), tz)

    def set_back(number, frame):
        nonlocal behind
        behind += 3600
        say(CLOCK_SET_BACK)

    time.time, datetime.datetime = lambda: real_time() - behind, Datetime
    signal.signal(signal.SIGUSR1, set_back)


def at_sql(text, action):
    connect = sqlite3.connect

    def on_statement(statement):
        if text in statement:
            action()

    def connect_and_trace(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(on_statement)
        return connection

    sqlite3.connect = connect_and_trace


if __name__ == "__main__":
    let_a_signal_set_the_clock_back()

    from bot.cli import main
    from tests.support.launcher import point_at

    port, *arguments = sys.argv[1:]
    point_at(port)
    watch_the_loop()
    if text := os.environ.get("KILL_AT_SQL"):
        at_sql(text, lambda: os.kill(os.getpid(), signal.SIGKILL))
    if seconds := os.environ.get("SYNC_SECONDS"):
        at_sql("COMMIT", lambda: time.sleep(float(seconds)))
    main(arguments)
