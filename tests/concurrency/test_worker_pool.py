import asyncio
import multiprocessing
import os
import signal
import time
from functools import partial

import pytest

from bot.concurrency.fair_queue import BusyError
from bot.concurrency.worker_pool import WorkerPool


@pytest.fixture
def pool():
    pool = WorkerPool(niceness=0)
    yield pool
    pool.close()


async def test_a_worker_is_kept_even_if_its_job_raises(pool):
    pid = await pool.run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(partial(int, "x"))
    assert await pool.run(os.getpid) == pid != os.getpid()


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs signals")
@pytest.mark.parametrize(("sent", "fate"), [("SIGKILL", "died"), ("SIGSTOP", "hung")])
async def test_a_worker_that_dies_or_hangs_is_replaced(pool, monkeypatch, caplog, sent, fate):
    pid = await pool.run(os.getpid)
    [worker] = [child for child in multiprocessing.active_children() if child.pid == pid]
    monkeypatch.setattr("bot.concurrency.worker_pool._SECONDS_OF_GRACE", (1, 60))
    os.kill(pid, getattr(signal, sent))
    assert await pool.run(os.getpid) != pid
    assert multiprocessing.connection.wait([worker.sentinel], timeout=30)
    assert f"A worker process {fate}" in caplog.text


async def test_a_job_that_kills_every_worker_is_given_up(pool):
    with pytest.raises(BusyError):
        await pool.run(partial(os._exit, 1))


async def test_closing_stops_a_worker_in_the_middle_of_a_long_job(pool):
    pid = await pool.run(os.getpid)
    [worker] = [child for child in multiprocessing.active_children() if child.pid == pid]
    job = asyncio.ensure_future(pool.run(partial(time.sleep, 3600)))
    await asyncio.sleep(0.2)
    pool.close()
    with pytest.raises(BusyError):
        await job
    assert multiprocessing.connection.wait([worker.sentinel], timeout=30)
