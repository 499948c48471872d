import discord
import pytest

from tests.support import simulator


async def test_the_bot_checks_manage_server_itself(world):
    command = world.bot.tree.get_command("deblockle-admin")
    assert command.default_permissions == discord.Permissions(manage_guild=True)
    await world.table()
    admin, before = world.admin(), await world.dump()
    uses = {
        "channels": {"change": "add"},
        "threads": {"enabled": False},
        "language": {"language": "fr"},
        "call-off": {"game": 1},
        "hide": {"member": world.bob.actor},
        "clock": {"clock": "5+5"},
        "void": {"game": 1},
        "time-zone": {"zone": "Paris"},
        **{name: {} for name in ("new-season", "club", "settings", "export")},
    }
    assert set(uses) == {subcommand.name for subcommand in command.commands}
    for name, options in uses.items():
        with simulator.holding_interactions(world.env) as held:
            sent = await admin.actor.slash(world.channel, f"deblockle-admin {name}", **options)
        held[0]["member"]["permissions"] = "0"
        await simulator.deliver(world.env, held)
        assert "Manage Server" in simulator.answer_of(sent).text
    assert "Manage Server" in (await world.ada.forge(world.messages()[0], "new_season:1")).text
    assert await world.dump() == before


async def test_games_begin_only_in_allowed_channels_and_running_ones_go_on(world):
    admin, games = world.admin(), world.server.create_text_channel("games")
    running, waiting = await world.table(), await world.cy.deblockle("open")
    assert f"<#{games.id}>" in (await admin.manage("channels", change="add", channel=games)).text

    for refusal in (await world.ada.challenge(world.cy), await world.ada.press(waiting, "Accept")):
        assert f"is played in <#{games.id}>" in refusal.text
    assert (await world.ada.deblockle("leaderboard")).private
    assert not (await running.move()).private
    end = await (await world.table(world.bob, world.cy, at=games)).resign(world.cy)
    assert not (await world.cy.press(end, "Rematch")).private, "a thread under it counts"

    await admin.manage("channels", change="add")
    assert (
        f"<#{games.id}>"
        not in (await admin.manage("channels", change="remove", channel=games)).text
    )
    assert "any channel" in (await admin.manage("channels", change="everywhere")).text


@pytest.mark.parametrize("enabled", [False, True])
async def test_threads_can_be_turned_off(world, enabled):
    await world.admin().manage("threads", enabled=enabled)
    assert (await world.table()).channel.is_thread is enabled


async def test_a_game_is_called_off_without_a_result(world):
    admin, table = world.admin(), await world.table()
    await table.move()
    await table.move()
    await world.wait(60)
    assert (await admin.manage("call-off", game=1)).private
    assert "called off" in table.board.text
    assert table.board.pings == {world.ada.id, world.bob.id}
    assert await world.query("SELECT * FROM standings") == []
    assert "nothing to call off" in (await admin.manage("call-off", game=1)).text


async def test_a_hidden_member_is_off_the_leaderboard_but_keeps_their_rating(world):
    admin = world.admin()
    await (await world.table()).lose(world.bob)
    await admin.manage("hide", member=world.ada)
    board = await world.bob.deblockle("leaderboard")
    assert "Ada" not in board.text
    assert "Bob is **#1**" in board.text
    assert "hidden from the leaderboard · **1605**" in (await world.ada.deblockle("profile")).text
    await admin.manage("hide", member=world.ada, hidden=False)
    assert "**1.** Ada" in (await world.bob.deblockle("leaderboard")).text


async def test_a_new_season_starts_afresh_once_and_the_old_one_stays_readable(world):
    admin = world.admin()
    await (await world.table()).lose(world.bob)
    running = await world.table()
    question, again = [await admin.manage("new-season") for _ in range(2)]
    await admin.press(question, "Start a new season")
    assert "already ended" in (await admin.press(again, "Start a new season")).text
    assert "Nobody is on the leaderboard, season 2" in (await admin.deblockle("leaderboard")).text

    assert "Bob: 1500 → **1605**" in (await running.lose(world.ada)).text
    assert "**1.** Ada" in (await admin.deblockle("leaderboard", season=1)).text
    assert "**1.** Bob" in (await admin.deblockle("leaderboard")).text
    assert not (await world.bob.deblockle("profile")).file, "one game this season makes no plot"
    assert "no such season" in (await admin.deblockle("leaderboard", season=3)).text
