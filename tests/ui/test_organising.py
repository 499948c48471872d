"""Organising tournaments: creating, scheduling, correcting and cancelling them."""

import re

import pytest

from bot.model.clock import DAY, GRACE, HOUR, MINUTE
from tests.support import simulator
from tests.support.event import BREAK, Event, command


async def test_the_organiser_sets_and_corrects_results_and_ratings_stay(world):
    event = await Event.start(world, "knockout", 3)
    [table] = await event.tables()
    await table.lose(table.blue)
    ratings = await world.query("SELECT * FROM standings")
    assert "Say which" in (await command(world.ada, "result", winner="blue")).text
    assert "Only Ada" in (await command(world.bob, "result", game=1, winner="blue")).text
    await command(world.admin(), "result", game=1, winner="blue")
    await world.wait(BREAK)
    [final] = await event.tables()
    assert table.blue in (final.gold, final.blue)
    assert "moved on" in (await command(world.ada, "result", game=1, winner="gold")).text
    for winner, champion in (("gold", final.gold), ("blue", final.blue)):
        await command(world.ada, "result", game=2, winner=winner)
        assert "🥇 Cup" in (await champion.deblockle("profile")).text
    assert "🥇" not in (await final.gold.deblockle("profile")).text
    assert (len(event.said("set by hand")), await event.tables()) == (3, [])
    assert await world.query("SELECT * FROM standings") == ratings


async def test_cancelling_calls_off_the_games_but_not_the_organisers_own_rated_one(world):
    event = await Event.start(world, "swiss", weekly=True)
    for table in await event.tables():
        await table.move()
        await table.move()
    await world.ada.press(await command(world.ada, "cancel"), "End the series")
    [left] = await event.tables()
    assert "play on" in world.messages(left.channel)[-1].text
    assert [row[4] for row in (await event.rows("games.csv"))[1:]] == ["neither"] * 2
    assert "(-105)" in (await left.resign(world.ada)).text
    assert (len(event.said("has been cancelled")), len(event.said("Cup"))) == (2, 3)


async def test_it_starts_on_time_and_weekly_opens_the_next(world):
    event = await Event.open(world, "knockout", 2, starts="2h", weekly=True)
    starts_at = int(re.search(r"<t:(\d+)", event.card.text)[1])
    await world.wait(2 * HOUR)
    assert [each.pings for each in event.said("⏰")] == [{world.ada.id, world.bob.id}]
    await event.play_round()
    [following] = event.said(f"<t:{starts_at + 7 * DAY}:R>")
    assert "**1.** Ada" in (await command(world.cy, "standings")).text
    await world.cy.press(following, "Join")
    await world.wait(7 * DAY)
    assert "fewer than two" in following.text
    await world.wait(14 * DAY)
    assert await world.query("SELECT COUNT(*) FROM tournaments") == [(3,)], "nobody joined the last"


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"format": "arena", "minutes": 5, "clock": "7 days"}, "one move could take all"),
        ({"start": "a1/f7,g7", "blocks": 3}, "Leave out `blocks`."),
        ({"starts": "soon"}, "can't read"),
        ({"starts": "<t:1000>"}, "in the future"),
        ({"minutes": 30}, "only for `format: arena`"),
        ({"name": "  "}, "needs a name"),
    ],
    ids=str,
)
async def test_a_tournament_that_cannot_be_is_refused_with_the_reason(world, options, why):
    refusal = await command(world.ada, "create", **{"name": "Cup", "format": "swiss"} | options)
    assert (refusal.private, why in refusal.text, await world.dump()) == (True, True, [])


async def test_the_limits_on_tournaments_and_players(world):
    event = await Event.open(world, "round-robin", 20)
    assert "is full" in (await world.join("Late").press(event.card, "Join")).text
    for number, person in enumerate([*event.players[:5], *event.players[1:5]]):
        assert not (await command(person, "create", name=f"More {number}", format="arena")).private
    assert "You have 2" in (await command(world.ada, "create", name="x", format="arena")).text
    assert "has 10" in (await command(event.players[9], "create", name="x", format="arena")).text
    assert "Cup" in (await command(world.cy, "standings", tournament="cup")).text
    assert "no tournament" in (await command(world.cy, "standings", tournament="99")).text


async def test_a_card_that_is_deleted_or_never_arrives_is_posted_again(world):
    world.env.inject_error("POST", "/interactions/*", status=503, times=2)
    await world.ada.actor.slash(
        world.channel, "deblockle-tournament create", name="Cup", format="swiss"
    )
    await world.wait(11)
    [card] = world.messages()
    join = card.id_of("Join")
    world.env.backend.delete_message(card.channel_id, card.id)
    await world.bob.forge(await world.bob.deblockle("rules"), join)
    assert ["Joined (1): Bob" in each.text for each in world.messages()] == [True]


async def test_a_removal_holds_and_forfeits_alone_earn_no_trophy(world):
    event = await Event.open(world, "knockout", 3)
    join = event.card.id_of("Join")
    await command(world.ada, "remove", member=world.cy)
    assert "are out" in (await world.cy.press(event.card, "Join")).text
    await world.ada.press(event.card, "Start")
    assert "are out" in (await world.cy.forge(event.card, join)).text
    await world.wait(3 * MINUTE + GRACE)
    assert ("Cy" in event.card.text, "It is over" in event.card.text) == (False, True)
    assert "🥇" not in (await world.bob.deblockle("profile")).text


async def test_a_forfeit_that_had_no_game_can_be_corrected(world):
    event = await Event.start(world, "round-robin")
    await command(world.bob, "withdraw")
    await command(world.ada, "result", winner="draw", member=world.bob, round=3)
    assert ["draw", "organiser"] in [row[4:] for row in await event.rows("games.csv")]
    refusal = await command(world.ada, "result", winner="draw", member=world.bob, round=4)
    assert "no such pairing" in refusal.text


async def test_a_command_that_names_no_tournament_takes_nobody_out_of_the_wrong_one(world):
    first = await Event.start(world, "swiss", 2, name="Tonight")
    [table] = await first.tables()
    await Event.start(world, "swiss", 2, name="#1")
    which = await command(world.bob, "withdraw")
    assert "Withdraw from **\\#1**?" in (await world.bob.press(which, "#2: #1")).text
    assert "Tonight" in (await command(world.bob, "standings", at=table.channel)).text
    assert "Tonight" in (await command(world.bob, "standings", tournament="#1")).text


async def test_a_private_channels_tournament_stays_private(world):
    staff = world.server.create_text_channel("staff")
    await command(world.ada, "create", at=staff, name="Secret", format="swiss")
    simulator.deny(world.env, staff, world.cy.id, "view_channel")
    assert "no tournament" in (await command(world.cy, "standings", tournament="1")).text


async def test_each_weeks_swiss_has_the_rounds_for_its_own_field(world):
    event = await Event.start(world, "swiss", 2, weekly=True)
    await event.play_round()
    assert "1 round" in event.card.text
    assert "round" not in event.said("It begins")[0].text
