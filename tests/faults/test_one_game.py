"""A single game on the real process: losing its channel, and two things at once."""

import asyncio
from pathlib import Path

import pytest

from bot.store import games
from tests.faults.club import open_club
from tests.support import payloads

SERVER = 2 << 22
HERE, ELSEWHERE = (SERVER, 100), (SERVER, 102)
GOLD, BLUE, THIRD = 11, 12, 13


@pytest.fixture
async def club(tmp_path):
    async with open_club(f"sqlite:///{tmp_path}/club.db", tables=4) as club:
        await club.launch()
        await club.discord.gateway.connected()
        yield club


async def until(holds):
    async with asyncio.timeout(20):
        while not holds():
            await asyncio.sleep(0.02)


async def answers(*askings):
    """All are sent before any is answered."""
    return [(await asked.answered()).text for asked in [await asking for asking in askings]]


async def open_game(club, *acceptors):
    discord = club.discord
    await answers(discord.command(HERE, GOLD, "deblockle open", start="b2CH/e7CL gold"))
    [(challenge,)] = await club.db.read("SELECT id FROM challenges")
    said = await answers(*(discord.press(HERE, each, f"accept:{challenge}") for each in acceptors))
    await until(lambda: any(message.file_name for message in discord.channels[100]))
    return await games.of_challenge(club.db.read, challenge), said


def count(phrase, said):
    return sum(phrase in text for text in said)


async def test_each_race_has_one_winner_and_the_other_is_told(club):
    discord = club.discord
    game, said = await open_game(club, BLUE, THIRD)
    assert count("already been accepted", said) == 1
    blue = game.blue.id

    said = await answers(
        *(discord.command(HERE, GOLD, "move", move=m) for m in ("b2 left", "b2 g3"))
    )
    assert (count("played", said), count("not your turn", said)) == (1, 1)

    await answers(discord.command(HERE, GOLD, "deblockle takeback"))
    reply = discord.command(HERE, blue, "move", move="e7 down slide left")
    said = await answers(reply, discord.press(HERE, blue, f"agree:{game.id}:1:2"))
    assert count("no longer stands", said) + count("not your turn", said) == 1

    said = await answers(
        *(discord.press(HERE, each, f"resign_if:{game.id}:0") for each in (GOLD, blue))
    )
    assert (count("You resigned", said), count("That game is over", said)) == (1, 1)

    said = await answers(
        *(discord.press(HERE, each, f"rematch:{game.id}") for each in (GOLD, blue))
    )
    assert count("wants a rematch", said) == 1
    assert len(await games.running_in(club.db.read, HERE[1])) == 1


@pytest.mark.parametrize("refusal", [(404, 10003), (403, 50001)], ids=["deleted", "hidden"])
async def test_a_lost_channel_is_not_retried_and_the_game_goes_on_elsewhere(club, refusal):
    discord = club.discord
    await open_game(club, BLUE)
    discord.faults.shut_channels[100], discord.expire_interactions = refusal, True
    await discord.command(HERE, GOLD, "move", move="b2 left")
    await until(lambda: discord.counts["refused"])
    gone = payloads.channel(100) | {"guild_id": str(SERVER)}
    await discord.gateway.session_for(SERVER).dispatch("CHANNEL_DELETE", gone)
    # Several sweeps, and several of the launcher's shortened delays between retries.
    await asyncio.sleep(3)
    assert discord.counts["refused"] == 1

    discord.expire_interactions = False
    await answers(discord.command(ELSEWHERE, BLUE, "deblockle board"))
    await until(
        lambda: count("has brought your game here", [m.text for m in discord.channels[102]])
    )
    assert "b2 left" in discord.channels[102][0].text, "the board that was waiting comes first"
    [said] = await answers(discord.command(ELSEWHERE, BLUE, "move", move="e7 down slide left"))
    assert "2 moves" in said


async def test_a_removal_while_the_gateway_is_down_is_noticed(club):
    await open_game(club, BLUE)
    await answers(club.discord.command(HERE, GOLD, "move", move="b2 left"))
    await until(lambda: "is ready" in Path("bot.log").read_text())
    del club.discord.servers[SERVER]
    await club.discord.gateway.drop(resumable=False)
    async with asyncio.timeout(30):
        while not await club.db.read("SELECT 1 FROM servers WHERE left_at IS NOT NULL"):
            await asyncio.sleep(0.05)
    assert [row["server_id"] for row in await club.db.read("SELECT * FROM servers")] == [SERVER]
