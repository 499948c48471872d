"""Planning a tournament: its time, its form, changes, check-in and its weeks."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.clock import HOUR, MINUTE
from tests.support import simulator
from tests.support.event import Event, command, start_of


def in_paris(text):
    """The tests begin on Thursday 1 January 2026, at 01:00 in Paris."""
    return int(
        datetime.fromisoformat(f"2026-{text}").replace(tzinfo=ZoneInfo("Europe/Paris")).timestamp()
    )


async def create(person, starts, name="Cup", **options):
    return await command(person, "create", name=name, format="swiss", starts=starts, **options)


async def friday_night(world, count=4, **options):
    await world.admin().manage("time-zone", zone="paris")
    return await Event.open(world, "swiss", count, starts="friday 19:30", **options)


async def tournaments_screen(person):
    return await person.press(await person.deblockle("help"), "Tournaments")


async def test_an_admin_sets_the_zone_with_autocomplete(world):
    admin = world.admin()
    offered = await admin.actor.autocomplete(
        world.channel, "deblockle-admin time-zone", "zone", "new y"
    )
    assert [each["value"] for each in offered] == ["America/New_York"]
    assert "no time zone called" in (await admin.manage("time-zone", zone="Narnia")).text
    assert "Europe/Paris" in (await admin.manage("time-zone", zone="Paris")).text
    card = await create(world.ada, "demain 20h")
    assert f"<t:{in_paris('01-02 20:00')}:F> (<t:{in_paris('01-02 20:00')}:R>)" in card.text


async def test_without_a_zone_each_organiser_is_asked_once(world):
    question = await create(world.ada, "Friday 19:30", rounds=5)
    await world.restart()
    await world.ada.press(question, "Paris")
    [card] = world.messages()
    assert (start_of(card), "5 rounds" in card.text) == (in_paris("01-02 19:30"), True)
    assert start_of(await create(world.ada, "tomorrow 8pm", "Second")) == in_paris("01-02 20:00")

    question = await create(world.bob, "Friday 19:30")
    await world.bob.fill(question, "Another city", "Atlantis")
    assert "no time zone called “Atlantis”" in question.text
    await world.bob.fill(question, "Another city", "helsinki")
    assert start_of(world.messages()[-1]) == in_paris("01-02 18:30")


async def test_two_readings_are_asked_about_and_a_double_press_opens_one_tournament(world):
    await world.admin().manage("time-zone", zone="Paris")
    question = await create(world.ada, "20h")
    evening, delay, _ = question.labels
    assert ("8:00" in evening, "9:00" in delay, world.messages()) == (True, True, [])
    await world.together(*(world.ada.actor.click(question.handle, label=evening) for _ in range(2)))
    assert [start_of(card) for card in world.messages()] == [in_paris("01-01 20:00")]

    question = await create(world.bob, "3/4 19:30")
    assert [bool(each.get("disabled")) for each in question.controls] == [False, True, False]
    question = await create(world.bob, "1h30")
    await world.wait(HOUR)
    assert "in the future" in (await world.bob.press(question, question.labels[0])).text


async def test_the_form_keeps_what_was_entered_after_a_wrong_try(world):
    await world.admin().manage("time-zone", zone="Paris")
    screen = await tournaments_screen(world.ada)
    arena = "Arena: play as often as you can"
    await world.ada.fill(
        screen, "New tournament", "Club night", "fryday", arena, "5+5", "Every week"
    )
    assert "can't read" in screen.text
    await world.ada.fill(screen, "Change it", None, "friday 19:30", None, None, None)
    [card] = world.messages()
    assert all(part in card.text for part in ("Club night", "Arena", "5 minutes each", "weekly"))
    assert start_of(card) == in_paris("01-02 19:30")


async def test_changes_keep_and_tell_the_entrants(world):
    event = await friday_night(world)
    assert "Only Ada" in (await event.manage(by=world.bob)).text
    await world.ada.fill(await event.manage(), "Change the time", "20:00")
    await world.ada.fill(await event.manage(), "Name and format", "Big cup", None, "5+5", None)
    await world.ada.fill(await event.manage(), "Length and rules", "2", "2", None, "Yes", "No")
    await world.ada.fill(await event.manage(), "Length and rules", *[None] * 5)
    await world.ada.fill(await event.manage(), "Change the time", None)
    refusal = await world.ada.fill(await event.manage(), "Length and rules", "99", *[None] * 4)
    assert "from 1 to 20" in refusal.text
    assert [each.pings for each in event.said("has changed")] == [{p.id for p in event.players}] * 3
    for part in (
        "Big cup",
        "2 rounds",
        "5 minutes each",
        "2 blocks",
        "no touching",
        "not rated",
        "Joined (4)",
    ):
        assert part in event.card.text
    await event.wait_until(in_paris("01-02 19:59"))
    assert not await event.tables()
    stale = await event.manage()
    await world.wait(MINUTE + 1)
    assert {len(table.game.position.gold) for table in await event.tables()} == {2}
    assert "already begun" in (await world.ada.press(stale, "Change the time")).text


async def test_a_required_check_in_pairs_only_those_who_are_here(world):
    event = await friday_night(world, 5)
    await event.manage("Require check-in")
    await event.wait_until(event.starts_at - 4 * MINUTE)
    [ping] = event.said("⏰")
    for player in event.players[:3]:
        assert "checked in" in (await player.press(ping, "I'm here")).text
    event.players.append(walk_in := world.join("Dee"))
    await walk_in.press(event.card, "Join")
    assert event.card.text.count("✅") == 4
    await world.wait(4 * MINUTE + 1)
    paired = {player.name for table in await event.tables() for player in (table.gold, table.blue)}
    assert paired == {"Ada", "Bob", "Cy", "Dee"}
    assert "from round 2" in (await event.players[3].press(ping, "I'm here")).text


async def test_starting_by_hand_opens_a_required_check_in_and_an_outage_lengthens_it(world):
    event = await Event.open(world, "knockout", 3)
    await event.manage("Require check-in")
    assert "Check-in for **Cup** is open" in (await world.ada.press(event.card, "Start")).text
    await world.ada.press(event.card, "I'm here")
    await world.restart(downtime=5 * MINUTE)
    await world.wait(MINUTE)
    assert (len(event.said("⏰")), "Check-in is open" in event.card.text) == (2, True)
    await world.wait(5 * MINUTE)
    assert "fewer than two players checked in" in event.card.text


@pytest.mark.parametrize("minutes", [3, 10, 60])
async def test_near_starts_have_a_ping_and_a_late_second_entrant_puts_nothing_off(world, minutes):
    event = await Event.open(world, "swiss", 1, starts=f"{minutes}m")
    starts_at = event.starts_at
    await event.wait_until(starts_at - 20)
    assert [each.pings for each in event.said("⏰")] == [{world.ada.id}]
    await world.bob.press(event.card, "Join")
    await event.wait_until(starts_at + 2)
    assert "Round 1" in event.card.text


@pytest.mark.parametrize(
    ("weeks", "next_start"),
    [("This week only", "01-09 19:30"), ("Every week from now on", "01-08 20:00")],
)
async def test_one_week_or_the_whole_series_can_be_moved(world, weeks, next_start):
    event = await friday_night(world, 2, weekly=True)
    await world.ada.fill(await event.manage(), "Change the time", "today 20:00", weeks)
    await event.wait_until(event.starts_at + 1)
    await event.play_round()
    assert event.next_week().starts_at == in_paris(next_start)


async def test_a_series_invites_its_followers_skips_a_week_and_keeps_a_table(world):
    first = await friday_night(world, 2, weekly=True)
    for person in (world.bob, world.cy):
        await person.press(first.card, "Remind me weekly")
    await first.wait_until(first.starts_at - HOUR)
    await world.ada.fill(await first.manage(), "Change the time", "20:00", None)
    await first.wait_until(first.starts_at + 1)
    [invitation] = first.said("Will you play?")
    assert (invitation.pings, invitation.labels[0]) == ({world.cy.id}, "Join")
    await world.cy.press(invitation, "Stop reminding me")
    await first.play_round()

    await (skipped := first.next_week()).manage("Skip a week or cancel", "Skip this week")
    third = skipped.next_week()
    assert ("skipped this week" in skipped.card.text, third.starts_at) == (
        True,
        in_paris("01-16 19:30"),
    )
    await world.ada.press(third.card, "Join")
    await third.wait_until(third.starts_at - HOUR)
    _, invitation = first.said("Will you play?")
    assert invitation.pings == {world.bob.id}
    await world.bob.press(invitation, "Join")
    await world.wait(HOUR + 1)
    await third.play_round()
    table = (await world.cy.press(third.next_week().card, "All weeks")).text
    assert (
        "**1.** Ada · **2 points** in 2 weeks · 🥇 × 2\n**2.** Bob · **0 points** in 2 weeks"
        in table
    )


async def test_a_co_organiser_manages_every_week_until_dropped_or_forgotten(world):
    event = await friday_night(world, 2, weekly=True)
    screen = await event.manage("Co-organisers")
    for person in (world.bob, world.cy):
        await world.ada.fill(screen, "Add a co-organiser", person)
    assert "Organised by Ada, Bob and Cy" in screen.text
    assert "Only Ada" in (await event.manage("Co-organisers", "Drop Cy", by=world.bob)).text
    await event.manage("Skip a week or cancel", "Skip this week", by=world.bob)
    following = event.next_week()
    panel = await following.manage(by=world.bob)
    await following.manage("Co-organisers", "Drop Bob")
    assert "Only Ada" in (await world.bob.press(panel, "Require check-in")).text

    await world.cy.press(following.card, "Remind me weekly")
    await create(world.cy, "20h")
    await world.cy.press(await world.cy.deblockle("forget-me"), "Erase me")
    assert not any(str(world.cy.id) in row for row in await world.dump())


async def test_commands_mean_the_members_own_and_ask_when_in_doubt(world):
    tonight = await Event.open(world, "swiss", name="Tonight", starts="2h")
    await create(world.ada, "30 days", "Next month")
    which = await command(world.ada, "start")
    assert sorted(which.labels) == ["#1: Tonight", "#2: Next month"]
    assert "Start it now instead?" in (await world.ada.press(which, "#1: Tonight")).text
    assert not await tonight.tables()
    await world.ada.press(which, "Start now")
    await create(world.cy, "3 days", "Dropped")
    await world.cy.press(await command(world.cy, "cancel"), "Cancel it")
    for person, verb in ((world.ada, "cancel"), (world.cy, "export"), (world.bob, "withdraw")):
        assert "**Tonight**" in (await command(person, verb)).text


async def test_a_card_from_an_own_start_says_so_truly(world):
    card = await command(world.ada, "create", name="Cup", format="swiss", start="a1/f7,g7")
    assert "with 1 against 2 blocks" in card.text
    assert ("not rated" in card.text, "former member" in card.text) == (True, False)


async def test_the_list_offers_to_join_a_running_arena(world):
    await Event.start(world, "arena", 2)
    await Event.start(world, "knockout", 2, name="Closed", clock="1 day")
    assert (await tournaments_screen(world.cy)).labels == ["Join: Cup", "New tournament"]


async def test_every_form_and_screen_of_the_panel_fits_in_french(world, caplog):
    await world.admin().manage("language", language="fr")
    await world.admin().manage("time-zone", zone="America/Argentina/ComodRivadavia")
    simulator.speak(world.env, world.ada.id, "fr")
    event = await Event.open(world, "swiss", 3, starts="demain 20h", weekly=True)
    assert "janvier" in (await create(world.ada, "20h", "Autre")).labels[0]
    for is_begun in (False, True):
        for label in (await event.manage()).labels:
            if label != "Exiger le pointage":
                await world.ada.actor.click((await event.manage()).handle, label=label)
        if not is_begun:
            await event.wait_until(event.starts_at + 1)
    assert "ronde suivante attend" in event.card.text
    assert not [each for each in caplog.records if each.levelname == "ERROR"]


async def test_a_wrong_city_is_corrected_with_the_time(world):
    await world.ada.press(await create(world.ada, "friday 19:30"), "London")
    event = Event(world, world.messages()[0], [])
    await world.ada.fill(await event.manage(), "Change the time", None, "Bruxelles")
    assert event.starts_at == in_paris("01-02 19:30")
    assert start_of(await create(world.ada, "friday 21:00", "Second")) == in_paris("01-02 21:00")


async def test_an_outage_that_outlasts_the_evening_skips_the_week(world):
    event = await friday_night(world, weekly=True)
    await world.restart(downtime=3 * 24 * HOUR)
    assert ("skipped this week" in event.card.text, await event.tables()) == (True, [])
    following = event.next_week()
    await following.wait_until(following.starts_at + 1)
    assert "The weekly series ends here" in following.card.text


async def test_a_removal_is_announced_only_in_the_tournaments_own_channel(world):
    staff = world.server.create_text_channel("staff")
    card = await command(world.ada, "create", at=staff, name="Secret", format="swiss")
    await world.bob.press(card, "Join")
    await command(world.ada, "remove", member=world.bob, tournament="#1")
    assert (world.messages(), "removed" in world.messages(staff)[-1].text) == ([], True)


async def test_commands_ask_when_ones_own_is_not_the_running_one(world):
    await (await Event.start(world, "knockout", 2, name="Done")).play_round()
    card = await command(world.cy, "create", name="League", format="round-robin", clock="1 day")
    for person, label in ((world.cy, "Join"), (world.bob, "Join"), (world.cy, "Start")):
        await person.press(card, label)
    which = await command(world.ada, "result", member=world.bob, winner="draw")
    assert which.labels == ["#2: League", "#1: Done"]
    await command(world.cy, "create", name="Tonight", format="swiss")
    assert (await command(world.cy, "start")).labels == ["#3: Tonight", "#2: League"]
