"""Members rename themselves, share names and choose odd ones."""

import re

import pytest

from tests.support import simulator

LONE = "b2CH/e7CL gold"


@pytest.mark.parametrize("command", ["rules", "games", "resign"])
async def test_any_interaction_refreshes_a_name_and_an_onlooker_is_not_stored(world, command):
    table = await world.table(start=LONE)
    simulator.rename(world.env, world.bob, "Robert")
    for person in (world.bob, world.cy):
        await person.deblockle(command)
    assert "Robert" in (await table.move()).text
    assert await world.query("SELECT COUNT(*) FROM members") == [(2,)]


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Sam", "Sam"), ("Sam (Ada)", "Sam (Bob)")),
        (("Sam", "ＳAM\u200b"), ("Sam (Ada)", "ＳAM\u200b (Bob)")),
        (("\u3164", "\u2800\u200d"), ("Ada", "Bob")),
        (("Sam", "Samuel"), ("Sam", "Samuel")),
    ],
)
async def test_namesakes_and_invisible_names_get_their_username(world, names, shown):
    for person, name in zip((world.ada, world.bob), names, strict=True):
        simulator.rename(world.env, person, name)
    table = await world.table()
    assert f"**{shown[0]}** vs **{shown[1]}**" in table.challenge.text
    assert f"{shown[1]} resigned. 🏆 **{shown[0]} wins!**" in (await table.lose(world.bob)).text
    listed = (await world.cy.deblockle("leaderboard")).text
    assert re.findall(r"\.\*\* (.+?) ·", listed) == list(shown)


@pytest.mark.parametrize(
    "name",
    ["discord.gg/abc", "https://a.example", "[x](https://a.example)", "discord.com/invite/a"],
)
async def test_a_link_or_an_invite_in_a_name_stays_inert(world, name):
    simulator.rename(world.env, world.ada, name)
    await (await world.table()).lose(world.bob)
    await world.cy.deblockle("leaderboard")
    for message in world.messages():
        assert not re.search(r"discord\.gg/|discord\.com/invite|https://a", message.text)
