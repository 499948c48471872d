import asyncio

import pytest

from bot.model.clock import GRACE, HOUR
from bot.model.server import Availability
from bot.model.update import News
from bot.play.outbox import Failure
from tests.play.conftest import ONLY_SHARD, OTHER_SERVER, SERVER


async def test_a_clock_runs_from_the_boards_arrival_and_rings_on_the_second(stage):
    game = await stage.move(await stage.start())
    await stage.wait(500)
    assert await stage.waiting(game) == [News.MOVE]
    await stage.deliver(game)
    await stage.wait(119 + GRACE)
    assert await stage.waiting(game) == []
    await stage.wait(1)
    assert await stage.waiting(game) == [News.TIME_UP]


async def test_a_board_that_has_been_overtaken_starts_no_clock(stage):
    game = await stage.move(await stage.move(await stage.start()))
    older, _ = await stage.rows(game)
    await stage.arrives(game, older)
    assert (await stage.stored(game)).clock.state == "waiting"


async def test_a_second_and_late_report_of_an_arrival_changes_nothing(stage):
    first = await stage.start(arrives=False)
    [row] = await stage.rows(first)
    game = await stage.move(await stage.deliver(first))
    before = await stage.stored(game), await stage.rows(game)
    await stage.arrives(first, row)
    assert (await stage.stored(game), await stage.rows(game)) == before
    assert (await stage.deliver(game)).clock.deadline == stage.timer.time + 120


@pytest.mark.parametrize(("failure", "tries"), [(Failure.SHUT, 1), (Failure.ERROR, 6)])
async def test_a_clock_starts_once_the_place_is_shut_and_again_if_the_board_arrives(
    stage, failure, tries
):
    game = await stage.start(arrives=False)
    for _ in range(tries):
        assert (await stage.stored(game)).clock.state == "waiting"
        stage.timer.time += 1800
        await stage.fails(game, failure)
    assert (await stage.stored(game)).clock.deadline == stage.timer.time + 120
    await stage.wait(100)
    assert (await stage.deliver(game)).clock.deadline == stage.timer.time + 120


@pytest.mark.parametrize(
    ("steps", "hours_lost"),
    [
        ("server-down wait bot-down wait bot-up wait server-up", 3),
        ("server-down wait bot-down wait server-up wait bot-up", 3),
        ("bot-down wait server-down wait bot-up wait server-up", 3),
        ("bot-down wait server-down wait server-up wait bot-up", 3),
        ("server-down wait server-up bot-down wait bot-up", 2),
        ("server-down sleep server-up", 1),
    ],
)
async def test_outages_that_overlap_are_given_back_once(stage, steps, hours_lost):
    game, other = await stage.start(), await stage.start(OTHER_SERVER, clock=100 * HOUR)
    bot_is_up, bot_lost = True, 0
    for step in steps.split():
        if step.startswith("server"):
            down = step == "server-down"
            stage.away[SERVER] = Availability.OUTAGE if down else Availability.AVAILABLE
            stage.scheduler.server_changed(SERVER)
        elif step.startswith("bot"):
            bot_is_up = step == "bot-up"
            (stage.scheduler.connect if bot_is_up else stage.scheduler.disconnect)(ONLY_SHARD)
        elif step == "sleep" or not bot_is_up:
            stage.timer.time += HOUR
            bot_lost += HOUR
            continue
        await stage.wait(HOUR * (step == "wait"))
    assert (await stage.stored(game)).clock.deadline - game.clock.deadline == hours_lost * HOUR
    assert (await stage.stored(other)).clock.deadline - other.clock.deadline == bot_lost


async def test_an_outage_never_holds_a_board_or_uses_up_its_tries(stage):
    game = await stage.start(arrives=False)
    for failure in [*[Failure.OUTAGE] * 50, Failure.ERROR]:
        stage.timer.time += 30
        await stage.fails(game, failure)
        [row] = await stage.rows(game)
        assert row.due_at - stage.timer.time <= (30 if failure is Failure.OUTAGE else 60)
    assert (await stage.stored(game)).clock.state == "waiting"


async def test_time_in_which_the_heartbeat_waited_for_the_database_is_given_back(stage):
    game = await stage.start()
    await stage.wait()
    async with stage.services.transaction(None):
        beating = asyncio.create_task(stage.scheduler.heartbeat.beat())
        await asyncio.sleep(0)
        stage.timer.time += 300
    await beating
    await stage.wait(GRACE)
    assert (await stage.stored(game)).clock.deadline >= game.clock.deadline + 300
