"""A bounded pool of processes for searches and GIFs, so that neither holds up the bot."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection
from typing import TypeVar

from bot.ai.budget import Budget
from bot.ai.levels import warm_up

log = logging.getLogger(__name__)

_T = TypeVar("_T")

_LEAST_SECONDS = 0.02
_MOST_LONG_JOBS = 8
_TRIES = 3


class BusyError(Exception):
    """There is more work waiting than can be done in good time."""


class Workers:
    def __init__(self) -> None:
        self.count = max(2, min(os.cpu_count() or 1, 4))
        self.node_limit: int | None = None
        """If set, this many nodes take the place of each second, and results can be repeated."""
        self._pool: ProcessPoolExecutor | None = None
        self._their_end, self._our_end = multiprocessing.Pipe(duplex=False)
        self._thinking = 0
        self._waiting: set[int] = set()
        # One worker is always free of long jobs, for the moves that someone is waiting for.
        self._long_turn = asyncio.Semaphore(self.count - 1)

    async def think(self, job: Callable[[Budget], _T], seconds: float) -> _T:
        """An answer within about this time. The more are asked for at once, the less each gets."""
        if self.node_limit:
            return await self.run(partial(job, self.budget(seconds)))
        self._thinking += 1
        try:
            budget = Budget(seconds * min(1, self.count / self._thinking))
            return await self.run(partial(_by_deadline, job, budget, time.time() + seconds))
        finally:
            self._thinking -= 1

    async def run_long(self, job: Callable[[], _T], *, for_member: int) -> _T:
        """One at a time for each member, so that impatient taps cannot fill the queue."""
        if for_member in self._waiting or len(self._waiting) >= _MOST_LONG_JOBS:
            raise BusyError
        self._waiting.add(for_member)
        try:
            async with self._long_turn:
                return await self.run(job)
        finally:
            self._waiting.discard(for_member)

    async def run(self, job: Callable[[], _T]) -> _T:
        """If a worker dies, the pool is replaced and the job is done again."""
        for _ in range(_TRIES):
            pool = self._pool = self._pool or self._new_pool()
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, job)
            except BrokenProcessPool:
                if self._pool is pool:
                    log.warning("A worker process died; starting new ones")
                    self._pool = None
        raise BusyError

    def prepare(self) -> None:
        """Start a worker ahead of its first job, which would otherwise have to wait for it."""
        if not self._pool:
            self._pool = self._new_pool()
            self._pool.submit(int)

    def budget(self, seconds: float) -> Budget:
        return Budget(nodes=self.node_limit * seconds) if self.node_limit else Budget(seconds)

    def close(self) -> None:
        """The workers stop at once, even in the middle of a job."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._our_end.close()

    def _new_pool(self) -> ProcessPoolExecutor:
        # Spawned, since forking a process that has threads can copy a lock that is held.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(
            self.count, context, initializer=_begin_work, initargs=(self._their_end,)
        )


def _by_deadline(job: Callable[[Budget], _T], budget: Budget, deadline: float) -> _T:
    """Time spent in the queue, or starting up, comes out of the time for thinking."""
    seconds = max(_LEAST_SECONDS, min(budget.seconds, deadline - time.time()))
    return job(replace(budget, seconds=seconds))


def _begin_work(lifeline: Connection) -> None:
    # Ctrl-C is the bot's to handle, and people's moves come before the computer's.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_when_cut, args=[lifeline], daemon=True).start()
    warm_up()


def _exit_when_cut(lifeline: Connection) -> None:
    """Nothing is ever sent. The pipe ends when the bot closes it, or is killed outright."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
