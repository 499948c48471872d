"""Reminders by DM."""

import pytest

from bot.model.clock import DAY, HOUR, MINUTE
from tests.support import simulator
from tests.support.event import Event
from tests.support.outside import Outside
from tests.ui.test_anywhere import begin

GATHERED = 40


@pytest.fixture
async def ada(world):
    assert "test DM" in (await world.ada.prefer("Remind me by DM")).text
    return world.ada


def shut_dms(world, person, status=403, code=50007):
    path = f"/channels/{person.actor.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=None)


async def test_nobody_gets_a_dm_unasked(world):
    await (await world.table(clock="1 hour")).move()
    await world.wait(2 * HOUR)
    assert [each for each in world.env.http_requests if "@me/channels" in each.path] == []


async def test_opting_in_sends_a_test_and_every_dm_can_stop_them(world, ada):
    await world.bob.challenge(ada)
    await world.wait(GATHERED)
    test, challenge = ada.dms
    assert "from Bob · rated · slow, 1 day a move" in challenge.text
    assert [each.labels[-1] for each in (test, challenge)] == ["Stop DMs"] * 2
    inbox = await ada.actor.user.click(challenge.handle, label="My games")
    assert "from Bob" in simulator.answer_of(inbox).text
    await world.cy.challenge(ada)
    stopped = await ada.actor.user.click(test.handle, label="Stop DMs")
    assert "no more DMs" in simulator.answer_of(stopped).text
    await world.wait(GATHERED)
    assert (len(ada.dms), await world.query("SELECT * FROM outbox")) == (2, [])


async def test_moves_and_short_time_are_told_once_for_all_games_and_not_once_stale(world, ada):
    tables = [await world.table(ada, rival, first="opponent") for rival in (world.bob, world.cy)]
    await world.wait(10 * MINUTE)
    for table in tables:
        await table.move()
    await world.wait(GATHERED)
    assert "It is your move in 2 games" in ada.dms[-1].text
    await world.wait(19 * HOUR)
    assert "Time is running short.** It is your move in 2 games" in ada.dms[-1].text
    for _ in range(4):
        await tables[0].move()
    await tables[0].move()
    await world.wait(10 * MINUTE)
    assert len(ada.dms) == 3, "she was at the board, and moved before a DM was due"


async def test_a_player_who_leaves_the_board_is_told_of_a_quick_reply(world, ada):
    table = await world.table(first="me")
    await table.move()
    await table.move()
    await world.wait(6 * MINUTE)
    assert ["It is your move:" in each.text for each in ada.dms] == [False, True]


@pytest.mark.parametrize("kind", ["dm", "foreign server"])
async def test_dms_reach_games_where_the_bot_cannot_post(world, ada, kind):
    place = Outside(world, kind, world.bob, ada)
    table = await begin(place, first="me")
    await world.wait(10 * MINUTE)
    await table.move()
    await world.wait(DAY + GATHERED)
    turn, short, late = (each.text for each in ada.dms[1:])
    assert ("vs Bob" in turn, "running short" in short, "can still move" in late) == (True,) * 3
    assert place.refused == []


async def test_a_live_game_calls_for_its_first_move_only(world, ada):
    table = await world.table(first="opponent", clock="20+20")
    for _ in range(3):
        await table.move()
        await world.wait(2 * MINUTE)
    assert len(ada.dms) == 2


async def test_a_tournament_about_to_begin_is_told_in_the_members_language(world, ada):
    await ada.deblockle("preferences", language="fr")
    event = await Event.open(world, "swiss", starts="1h")
    await event.wait_until(event.starts_at - 4 * MINUTE)
    assert "**Cup** commence" in ada.dms[-1].text
    assert (ada.dms[-1].labels, world.bob.dms) == (["Arrêter les MP"], [])


async def test_an_away_member_gets_no_dm_until_they_are_back(world, ada):
    table = await world.table(first="opponent")
    await ada.go_away(2)
    await table.move()
    await world.wait(2 * DAY - MINUTE)
    assert len(ada.dms) == 1
    await world.wait(3 * MINUTE)
    assert "It is your move" in ada.dms[-1].text


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (400, 50278)])
async def test_shut_dms_turn_them_off_at_the_first_refusal_and_hold_nothing_up(
    world, ada, status, code
):
    table = await world.table(first="opponent", clock="1 hour")
    shut_dms(world, ada, status, code)
    await world.wait(10 * MINUTE)
    assert "your move" in (await table.move()).text
    await world.wait(2 * HOUR)
    dm = f"/channels/{ada.actor.user.dm_channel.id}/"
    assert len([each for each in world.env.http_requests if each.path.startswith(dm)]) == 2
    assert "Claim the win" in table.board.labels
    assert await world.query("SELECT * FROM outbox") == []
    assert "Reminders by DM: off" in (await ada.prefer()).text
    assert "would not let me DM you" in (await ada.prefer("Remind me by DM")).text
    assert "Reminders by DM: off" in (await ada.prefer()).text


async def test_a_dm_outlasts_a_restart_and_a_failing_discord(world, ada):
    await world.bob.challenge(ada)
    path = f"/channels/{ada.actor.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=503, times=2)
    await world.restart()
    await world.wait_busily(3)
    assert ["You have a challenge" in each.text for each in ada.dms] == [False, True]


async def test_a_challenge_again_and_again_sends_one_dm_and_a_hidden_one_none(world, ada):
    for _ in range(3):
        challenge = await world.bob.challenge(ada)
        await world.wait(GATHERED)
        await world.bob.press(challenge, "Cancel")
    secret = world.server.create_text_channel("secret")
    simulator.deny(world.env, secret, ada.id, "view_channel")
    await world.cy.challenge(ada, at=secret)
    await world.wait(GATHERED)
    assert len(ada.dms) == 2


async def test_forgetting_erases_the_dm_and_what_waits_for_it(world, ada):
    await world.bob.challenge(ada)
    await ada.press(await ada.deblockle("forget-me"), "Erase me")
    assert str(ada.actor.user.dm_channel.id) not in "".join(await world.dump())
