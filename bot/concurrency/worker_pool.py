"""Processes for work that would hold up the event loop.

Not ProcessPoolExecutor, which cannot kill a worker that hangs, and fails every job if one dies.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from bot.concurrency.fair_queue import BusyError

log = logging.getLogger(__name__)

_T = TypeVar("_T")

# Extra time for each try at a job. It grows, in case the worker was only slowed by a busy machine.
_SECONDS_OF_GRACE = (6, 20, 60)


class WorkerPool:
    """Runs jobs in worker processes. It has no limit, so callers must wait in a FairQueue first."""

    def __init__(self, *, niceness: int) -> None:
        self._niceness = niceness
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._closed = False

    async def run(self, job: Callable[[], _T], seconds: float = 0) -> _T:
        """Run a job in a worker process, and return its result or raise its error.

        If the worker dies, or takes well over `seconds`, another tries. Raises BusyError after
        three tries, or if the pool is closed.
        """
        for grace in _SECONDS_OF_GRACE:
            if self._closed:
                break
            worker = self._idle.pop() if self._idle else _Worker(self._niceness)
            self._workers.add(worker)
            try:
                async with asyncio.timeout(seconds + grace):
                    result: _T | Exception = await worker.run(job)
            except BaseException as error:
                self._workers.discard(worker)
                worker.kill()
                if not isinstance(error, EOFError | OSError):
                    raise
                fate = "hung" if isinstance(error, TimeoutError) else "died"
                log.warning("A worker process %s; another takes its job", fate)
                continue
            self._idle.append(worker)
            if isinstance(result, Exception):
                raise result
            return result
        raise BusyError

    def close(self) -> None:
        """Kill every worker at once, even in the middle of a job."""
        self._closed = True
        for worker in self._workers:
            worker.kill()

    @property
    def is_started(self) -> bool:
        return bool(self._workers)


class _Worker:
    """A worker process, and the thread that waits for its results."""

    def __init__(self, niceness: int) -> None:
        # Spawned, since forking a process that has threads can copy a lock that is held.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
        self._process.start()
        theirs.close()
        self._thread = ThreadPoolExecutor(1, "worker")

    async def run(self, job: Callable[[], object]) -> Any:
        def exchange() -> Any:
            self._pipe.send(job)
            return self._pipe.recv()

        return await asyncio.get_running_loop().run_in_executor(self._thread, exchange)

    def kill(self) -> None:
        self._process.kill()
        self._thread.shutdown(wait=False)


def _serve(pipe: Connection, niceness: int) -> None:
    # The bot's process handles Ctrl-C, and stops the workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_result_of(pipe.recv()))


def _result_of(job: Callable[[], object]) -> object:
    try:
        return job()
    except Exception as error:  # noqa: BLE001 - it is raised again in the bot
        return error


def _exit_with_parent() -> None:
    """Wait for the bot's process to end, then end this worker, even in the middle of a job."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
