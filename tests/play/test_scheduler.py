import logging

from bot.model import Member
from bot.model.challenge import LIFETIME, State
from bot.model.clock import DAY, GRACE, HOUR
from bot.model.place import Place, Shard
from bot.model.server import Availability
from bot.model.terms import Terms
from bot.model.update import News
from bot.play.challenges import making
from bot.play.services import GameChanged
from tests.play.conftest import ADA, BOB, OTHER_SERVER, SERVER


async def fall_due(stage, seconds):
    """With no round in between, and no outage either."""
    stage.scheduler.heartbeat.seconds_between = 2 * seconds
    await stage.wait(15)
    stage.timer.time += seconds
    stage.events.clear()


async def test_it_sleeps_until_the_next_row_or_heartbeat(stage):
    await stage.wait(7)
    await stage.start()
    await stage.wait(110)
    assert await stage.round() == 3
    await stage.wait(3)
    assert await stage.round() == 7 + GRACE


async def test_a_clock_that_runs_out_goes_before_reminders_and_servers_take_turns(stage):
    # Each has another player to move, or they would share one reminder.
    for number in range(60):
        await stage.start(blue=Member(1000 + number, "Blue"), clock=HOUR, first="blue")
    await stage.wait(15)
    reminded = await stage.start(OTHER_SERVER, clock=HOUR)
    await fall_due(stage, 2800)
    late = await stage.start()
    stage.timer.time += 200
    stage.events.clear()
    assert await stage.round() == 0
    # Both fell due after the sixty. A round's jobs run side by side, so they end in any order.
    rung = {event.game.id for event in stage.events if isinstance(event, GameChanged)}
    assert (late.id in rung, reminded.id in rung, len(rung)) == (True, True, 20)

    await stage.wait()
    assert (await stage.channels_due())[:2] == [late.place.channel_id, reminded.place.channel_id]


async def test_only_its_own_shards_rows_are_run(stage):
    ours, theirs = await stage.start(SERVER), await stage.start(OTHER_SERVER)
    for game in (ours, theirs):
        request = await stage.request(BOB, Place(game.place.server_id, 1))
        await making.challenge(request, ADA, Terms())
    stage.start_process(Shard(0, 2))
    await fall_due(stage, LIFETIME + GRACE)
    await stage.wait()
    assert (await stage.waiting(ours), await stage.waiting(theirs)) == ([News.TIME_UP], [])
    rows = await stage.services.db.read("SELECT server_id, state FROM challenges")
    assert dict(map(tuple, rows)) == {SERVER: State.EXPIRED, OTHER_SERVER: State.WAITING}
    assert ours.place.channel_id not in await stage.channels_due(Shard(1, 2))


async def test_a_job_that_fails_stops_no_other_and_is_tried_every_15_seconds(stage, caplog):
    broken, sound = await stage.start(), await stage.start()
    async with stage.services.transaction(None) as tx:
        await tx.sql("UPDATE games SET position = 'x' WHERE id = :id", id=broken.id)
    await stage.wait(149)
    assert await stage.waiting(sound) == [News.TIME_UP]
    assert sum(record.levelno == logging.ERROR for record in caplog.records) == 2


async def test_a_server_is_erased_a_little_at_a_time_while_other_clocks_ring(stage):
    async def games_left():
        return len(await stage.services.db.read("SELECT id FROM games"))

    for _ in range(120):
        await stage.start()
    stage.away[SERVER] = Availability.REMOVED
    stage.scheduler.server_changed(SERVER)
    other = await stage.start(OTHER_SERVER)
    await fall_due(stage, 30 * DAY)
    await stage.round()
    assert (await games_left(), await stage.waiting(other)) == (71, [News.TIME_UP])
    await stage.wait()
    assert await games_left() == 1
    assert await stage.services.db.read("SELECT * FROM servers") == []


async def test_clocks_and_posts_follow_a_wall_clock_that_was_set_back_before_a_restart(stage):
    timed, waiting = await stage.start(), await stage.start(arrives=False)
    await stage.wait(30)
    stage.timer.time -= HOUR
    stage.start_process()
    await stage.wait(89 + GRACE)
    assert await stage.waiting(timed) == []
    assert set(await stage.channels_due()) == {timed.place.channel_id, waiting.place.channel_id}
    await stage.wait(1)
    assert await stage.waiting(timed) == [News.TIME_UP]
