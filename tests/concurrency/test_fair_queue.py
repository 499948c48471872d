import asyncio
from contextlib import ExitStack

import pytest

from bot.concurrency.fair_queue import BusyError, FairQueue


def queue(**bounds):
    return FairQueue(**{"slots": 1, "slots_each": 1, "waiting": 99, "waiting_each": 99} | bounds)


async def order_of(fair, keys):
    served = []

    async def use(key):
        async with fair.turn(key):
            served.append(key)
            await asyncio.sleep(0)

    await asyncio.gather(*map(use, keys))
    return "".join(served)


async def test_keys_take_turns_however_many_each_has_waiting():
    assert await order_of(queue(), "aaaaabbc") == "aabcabaa"


async def test_one_key_leaves_slots_free_for_the_next():
    assert await order_of(queue(slots=3, slots_each=2), "aaaab") == "aabaa"


async def test_a_full_queue_turns_away_first_the_greedy_and_then_anyone():
    fair = queue(waiting=3, waiting_each=2)
    with ExitStack() as joined:
        for key, has_room in zip("aaaabc", (True, True, True, False, True, False), strict=True):
            try:
                joined.enter_context(fair.join(key))
            except BusyError:
                assert not has_room
            else:
                assert has_room
    assert (fair.taken, fair.keys) == (0, 0)


@pytest.mark.parametrize("cancelled", range(3))
async def test_a_cancelled_turn_loses_no_slot(cancelled):
    fair, go = queue(), asyncio.Event()

    async def use():
        async with fair.turn("a"):
            await go.wait()

    turns = [asyncio.create_task(use()) for _ in range(3)]
    await asyncio.sleep(0)
    turns[cancelled].cancel()
    go.set()
    ends = await asyncio.gather(*turns, return_exceptions=True)
    assert (ends.count(None), fair.taken, fair.keys) == (2, 0, 0)


async def test_a_slot_stays_taken_while_it_cools():
    fair, loop, times = queue(slots=2, slots_each=2, cooldown=0.05), asyncio.get_running_loop(), []
    for _ in range(6):
        async with fair.turn("a"):
            times.append(loop.time())
    assert all(later - earlier >= 0.05 for earlier, later in zip(times, times[2:], strict=False))
