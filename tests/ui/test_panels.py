"""The preferences, the admins' settings and the challenge form, by tapping alone."""

import pytest

from bot.model import Terms
from tests.support import simulator
from tests.support.outside import Outside
from tests.support.world import Person, Table

KEEP = None


@pytest.mark.parametrize(
    ("label", "line", "undo"),
    [
        ("Turn pings off", "turns and challenges: off", "Turn pings on"),
        ("Refuse challenges", "from others: off", "Allow challenges"),
        ("Hear of open challenges", "open challenges: on", "Mute open challenges"),
        ("Add a text board", "screen readers: on", "Drop the text board"),
    ],
)
async def test_each_preference_has_a_button_that_says_what_it_does(world, label, line, undo):
    panel, old = await world.ada.prefer(), await world.ada.prefer()
    before = panel.text
    await world.ada.press(panel, label)
    assert (line in before, line in panel.text) == (False, True)
    assert line in (await world.ada.press(old, label)).text, "an old panel does not flip it back"
    assert (await world.ada.press(panel, undo)).text == before


async def test_the_language_is_chosen_in_a_form_from_the_help(world):
    panel = await world.ada.press(await world.ada.deblockle("help"), "Preferences")
    assert "Tes préférences" in (await world.ada.fill(panel, "Language", "Français")).text
    assert "Your preferences" in (await world.ada.fill(panel, "Langue", "Automatique")).text


async def test_an_admin_sets_everything_from_the_panel(world):
    admin = world.admin()
    panel = await admin.manage("settings")
    for label in ("Allow games only here", "Turn threads off", "Post the daily puzzle here"):
        await admin.press(panel, label)
    await admin.fill(panel, "Language and clock", "Français", "Slow, 3 days a move")
    wrong = await admin.fill(panel, "Time zone", "Atlantis")
    panel = await admin.fill(wrong, "Time zone", "Paris")
    stored = "SELECT channels, threads, news_channel_id, language, clock, time_zone FROM servers"
    here = world.channel.id
    assert await world.query(stored) == [(str(here), 0, here, "fr", "3 days", "Europe/Paris")]
    assert "Stop games here" not in panel.labels, "an empty list would allow them everywhere"
    for label in ("Allow games everywhere", "Turn threads on", "Stop the daily puzzle"):
        await admin.press(panel, label)
    assert await world.query(stored) == [("", 1, None, "fr", "3 days", "Europe/Paris")]
    assert "End season 1?" in (await admin.press(panel, "New season")).text


async def test_every_button_of_the_settings_checks_manage_server(world):
    panel, before = await world.admin().manage("settings"), await world.dump()
    ids = [each["custom_id"] for each in panel.controls] + [
        "settings_zone",
        "settings_defaults:1:1",
    ]
    mine = await world.ada.deblockle("help")
    for id_ in ids:
        assert "Manage Server" in (await world.ada.forge(mine, id_)).text, id_
    assert await world.dump() == before


async def test_the_form_from_the_help_makes_a_challenge_with_variants(world):
    ticks = ["No touching: never end beside their block", "I move first (not rated)"]
    answers = "Live, 10 minutes each + 10 seconds a move", "Handicap: I have 1, my opponent 3"
    help_ = await world.ada.deblockle("help")
    card = await world.ada.fill(help_, "Challenge a friend", world.bob, *answers, KEEP, ticks)
    assert card.text.splitlines()[1] == (
        "Not rated · live, 10 minutes each + 10 seconds a move · handicap: Ada starts with 1 block,"
        " and Bob with 3 · no touching · Ada moves first"
    )
    await world.bob.press(card, "Accept")
    asked = Terms(gold_blocks=1, blue_blocks=3, no_touch=True, first="gold").with_clock("10+10")
    assert (await Table.of(world, world.ada, world.bob, card)).game.terms == asked


async def test_the_form_as_it_opens_offers_the_usual_game_to_anyone(world):
    card = await world.ada.fill(
        await world.ada.deblockle("help"), "Challenge a friend", *[KEEP] * 5
    )
    assert card.text.splitlines()[:2] == [
        "**Ada** is looking for a game of Deblockle!",
        "Rated · slow, 1 day a move",
    ]


async def test_right_click_fills_the_opponent_in_and_a_refused_form_keeps_its_answers(world):
    ada, menu = world.ada, "Challenge with variants"
    form = await ada.actor.context_menu(world.channel, menu, world.bob.actor)
    lopsided = "Handicap: I have 4, my opponent 2", "Mirror: the same roll for both"
    refusal = await ada.send_in(
        form, KEEP, "Slow, 3 days a move", *lopsided, ["Just for fun: not rated"]
    )
    assert (refusal.private, "A mirror needs" in refusal.text) == (True, True)
    card = await ada.fill(refusal, "Change the challenge", KEEP, KEEP, "2 blocks each", KEEP, KEEP)
    assert card.pings == {world.bob.id}
    assert "Not rated · slow, 3 days a move · 2 blocks each · mirror set-up" in card.text


async def test_the_form_plays_the_computer_if_the_bot_is_picked(world):
    bot = simulator.bot_as_member(world.env, world.server)
    help_ = await world.ada.deblockle("help")
    picked = Person(world, bot, world.channel)
    assert (
        "Computer" in (await world.ada.fill(help_, "Challenge a friend", picked, *[KEEP] * 4)).text
    )


async def test_the_form_and_blocking_work_in_a_dm(world):
    ada, bob = Outside(world, "dm", world.ada, world.bob).people
    card = await ada.fill(await ada.deblockle("help"), "Challenge a friend", bob, *[KEEP] * 4)
    assert "Not rated · slow" in card.text
    blocked = await bob.press(await bob.forge(card, "preferences"), "Blocked members")
    assert "- Ada" in (await bob.fill(blocked, "Block a member", ada)).text
