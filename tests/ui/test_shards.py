from bot.play.request import DAY
from bot.store.shards import Shard
from bot.ui.sweep import sweep
from tests.support import simulator


async def test_a_sweep_touches_only_its_own_shards_servers(world):
    late = await world.table(clock="2 minutes")
    waiting = await world.cy.deblockle("open")
    computer = await world.against_computer(world.cy, start="b2CH/e7CL gold")
    world.bot.sweeper.cancel()
    wake, world.bot.computer.wake = world.bot.computer.wake, lambda *_: None
    await computer.move()
    world.bot.computer.wake = wake
    await world.env.advance_time(DAY)

    async def state_after(shard):
        with simulator.as_the_bot(world.env):
            world.bot.spawn(sweep(world.bot, shard, outage_after=2 * DAY))
        await world.env.settle()
        return [
            late.board.labels != [],
            waiting.labels == [],
            (await computer.refresh()).move_count == 2,
        ]

    ours = (world.server.id >> 22) % 2
    assert await state_after(Shard(1 - ours, 2)) == [False] * 3
    assert await state_after(Shard(ours, 2)) == [True] * 3
