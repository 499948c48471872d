"""Preferences, being forgotten, and a server that removes the bot."""

from pathlib import Path

from bot.model.clock import DAY
from tests.support import simulator
from tests.support.tactics import key_move, todays_puzzle

LONE = "b2CH/e7CL gold"


async def test_pings_can_be_turned_off_and_on(world):
    shown = await world.bob.deblockle("preferences", pings=False)
    assert (shown.private, "Pings for turns and challenges: off" in shown.text) == (True, True)
    await world.restart()
    table = await world.table(start=LONE)
    await world.wait(60)
    board = await table.move()
    assert (board.pings, "Bob, your move" in board.text) == (set(), True)
    await world.wait(60)
    assert (await table.move()).pings == {world.ada.id}
    await world.bob.deblockle("preferences", pings=True)
    await world.wait(60)
    assert (await table.move()).pings == {world.bob.id}


async def test_challenges_can_be_turned_off(world):
    await world.bob.deblockle("preferences", challenges=False)
    assert "Bob is not available" in (await world.ada.challenge(world.bob)).text
    assert "Challenges from others: off" in (await world.bob.deblockle("preferences")).text
    await world.table(world.bob, world.ada)


async def test_the_text_board_describes_every_block_in_the_message(world):
    table = await world.table(start=LONE)
    assert "on top" not in table.board.text
    await world.bob.deblockle("preferences", text_board=True)
    board = await table.move("b2 left")
    assert board.file
    assert "e7, Cross on top. Tipping up gives Hoops" in board.text


async def test_forget_me_resigns_and_erases_everywhere_while_opponents_keep_their_records(world):
    zed = world.join("Zedekiah")
    server = world.env.create_guild("Elsewhere")
    channel = server.create_text_channel("general")
    there, dee = world.join("", server, channel, zed.actor.user), world.join("Dee", server, channel)
    await zed.deblockle("preferences", language="en")
    await zed.tap(await zed.deblockle("puzzle"), key_move(todays_puzzle(world)))
    finished = await world.table(world.ada, zed)
    await finished.lose(zed)
    running, far = await world.table(zed, world.bob), await world.table(there, dee)
    waiting = [await zed.challenge(world.cy), await world.ada.challenge(zed)]

    question = await zed.deblockle("forget-me")
    await zed.press(question, "Cancel")
    assert str(zed.id) in "".join(await world.dump())
    question = await zed.deblockle("forget-me")
    assert "no longer works" in (await world.bob.forge(waiting[0], question.id_of("Erase me"))).text
    await zed.press(question, "Erase me")

    assert "Your data is erased" in question.text
    assert [line for line in await world.dump() if str(zed.id) in line or "Zedekiah" in line] == []
    assert not any(b"Zedekiah" in file.read_bytes() for file in Path().iterdir())
    assert all("(former member) resigned" in table.board.text for table in (running, far))
    assert [challenge.labels for challenge in waiting] == [[], []]
    assert "season: 1 won, 0 lost" in (await world.ada.deblockle("profile")).text
    assert b"Blue: ?" in (await world.ada.deblockle("export", game=1)).file
    assert "no longer plays" in (await world.ada.press(finished.board, "Rematch")).text

    await (await world.table(zed, world.cy)).lose(world.cy)
    assert "**1605**?\nRated games this season: 1 won" in (await zed.deblockle("profile")).text


def remove_bot(world):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id)})


async def test_a_server_that_removes_the_bot_is_erased_after_30_days(world):
    server = world.env.create_guild("Elsewhere")
    channel = server.create_text_channel("general")
    await world.join("", server, channel, world.ada.actor.user).deblockle(
        "preferences", pings=False
    )
    await world.bob.deblockle("preferences", pings=False)
    await (await world.table()).lose(world.bob)
    await (await world.table()).move()
    remove_bot(world)
    await world.wait(29 * DAY)
    assert len(await world.query("SELECT * FROM games WHERE ended_at IS NULL")) == 1
    await world.wait(DAY + 20)
    kept = [line.split()[0] for line in await world.dump()]
    assert kept == ["members", "preferences"]
    assert await world.query("SELECT user_id FROM preferences") == [(world.ada.id,)]


async def test_removal_while_the_bot_was_down_is_noticed(world):
    await world.table()
    del world.env.backend.guilds[world.server.id]
    await world.restart()
    await world.wait(30 * DAY + 20)
    assert await world.query("SELECT * FROM games") == []


async def test_an_outage_or_a_re_invite_loses_nothing(world):
    table = await world.table(clock="1 hour")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    await world.wait(40 * DAY)
    simulator.announce_server(world.env, world.server)
    await world.env.settle()

    remove_bot(world)
    await world.wait(20 * DAY)
    simulator.announce_server(world.env, world.server)
    await world.wait(60)
    assert not (await table.refresh()).out_of_time
    await table.move()
    await world.wait(15 * DAY)
    assert (await table.refresh()).move_count == 1


async def test_a_server_that_returns_while_the_gateway_is_down_is_noticed_on_resuming(world):
    table = await world.table(clock="2 minutes")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    simulator.dispatch_event(world.env, "shard_disconnect", 0)
    await world.env.settle()
    simulator.announce_server(world.env, world.server)
    await world.env.settle()
    simulator.dispatch_event(world.env, "shard_resumed", 0)
    await world.wait(200)
    assert (await table.refresh()).outcome


async def test_the_30_days_count_from_the_removal_and_not_from_an_outage_before_it(world):
    await world.table()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    await world.wait(31 * DAY)
    remove_bot(world)
    await world.wait(DAY)
    assert await world.query("SELECT COUNT(*) FROM games") == [(1,)]


async def test_the_roll_call_goes_through_its_pages(world, monkeypatch):
    monkeypatch.setattr("bot.store.servers._ROWS_A_PAGE", 2)
    gone = [world.env.create_guild(f"Server {number}") for number in range(5)]
    for server in gone:
        channel = server.create_text_channel("general")
        for name in "ABC":
            await world.join(name, server, channel).deblockle("learn")
        del world.env.backend.guilds[server.id]
    await world.restart()
    removed = await world.query("SELECT server_id FROM servers WHERE left_at > 0 ORDER BY 1")
    assert removed == [(server.id,) for server in gone]
