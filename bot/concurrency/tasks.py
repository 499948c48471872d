"""Background tasks, which get a little time to finish when the bot stops."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self, expected: type[Exception]) -> None:
        """Start with no tasks. A task's `expected` error is logged as a warning, others as bugs."""
        self._expected = expected
        self._running: set[asyncio.Task[Any]] = set()
        self.closing = False

    def spawn(self, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        """Run `work` in a background task that logs any error, or drop it if the bot is stopping.

        Dropped work is not lost, since the bot finds it in the database when it next starts.
        """
        if not self.closing:
            self.track(asyncio.create_task(self._logged(work)))

    def track(self, task: "asyncio.Task[Any] | None") -> None:
        if task:
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    async def close(self, seconds: float) -> None:
        self.closing = True
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)
        for task in self._running:
            task.cancel()

    async def _logged(self, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        try:
            await work()
        except self._expected as error:
            log.warning("Work in the background is put off: %s", error)
        except Exception:
            log.exception("Unexpected error in the background")
