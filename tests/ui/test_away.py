"""Slow games that fit a life: being away, the bank, more time and reminders that come together."""

from functools import partial

import pytest

from bot.model.clock import DAY, HOUR, MINUTE
from bot.store.database import UnavailableError
from tests.support import simulator
from tests.support.event import Event
from tests.support.outside import Outside
from tests.support.world import tip_label
from tests.ui.test_anywhere import begin
from tests.ui.test_visibility import Place

BANK, SWEEP = "3 days + 1 a move", 16


async def adas_games(world, count, **options):
    """Ada is to move in each."""
    rivals = [world.bob, *(world.join(f"Rival {n}") for n in range(1, count))]
    return [await world.table(world.ada, rival, first="me", **options) for rival in rivals]


async def seconds_left(table):
    return (await table.refresh()).clock.deadline - table.world.now


def pinging(world, tables, person, since):
    everything = [each for table in tables for each in world.messages(table.channel)]
    return [each for each in everything if person.id in each.pings and each.id > since]


def latest_id(world, tables):
    return max(each.id for table in tables for each in world.messages(table.channel))


async def test_five_slow_games_survive_a_week_away_and_a_restart(world):
    elsewhere = world.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("games")
    ada_there = world.join("", elsewhere, channel, world.ada.actor.user)
    league = await Event.start(world, "round-robin", 2, clock="1 day")
    tables = [
        *await league.tables(),
        await world.table(world.ada, world.cy, first="me", clock="1 hour"),
        await world.table(world.ada, world.join("Dee"), first="me", clock=BANK),
        await world.table(ada_there, world.join("Eve", elsewhere, channel), first="me"),
        later := await world.table(first="opponent", clock="3 days"),
    ]
    if tables[0].mover is not world.ada:
        await tables[0].move()
    await world.wait(10 * MINUTE)
    had = [await seconds_left(table) for table in tables[:4]]
    assert "You are away until" in (await world.ada.go_away(7)).text
    until, since = world.now + 7 * DAY, latest_id(world, tables)
    assert all(f"Ada is away until <t:{until}:d>" in table.board.text for table in tables)
    assert f"away until <t:{until}:d>" in (await world.cy.deblockle("games")).text

    await world.wait(DAY)
    await later.move()
    await world.wait(2 * DAY)
    await world.restart()
    await world.wait(until - world.now - 1)
    assert pinging(world, tables, world.ada, since) == []
    await world.wait(MINUTE)
    for table, seconds in zip(tables, [*had, 3 * DAY], strict=True):
        assert await seconds_left(table) == pytest.approx(seconds, abs=2 * MINUTE)
    here, there = pinging(world, tables, world.ada, since)
    assert {"4 games wait" in here.text, "4 games wait" in there.text} == {True, False}
    assert "Welcome back" in here.text
    assert not any("is away" in table.board.text for table in tables)
    for table in tables:
        assert "is away" not in (await table.move()).text
    assert [table.game.outcome for table in tables] == [None] * 5


@pytest.mark.parametrize("way", ["button", "typed move", "tapped move"])
async def test_coming_back_early_starts_every_clock_and_keeps_the_unused_days(world, way):
    one, other = await adas_games(world, 2)
    await world.wait(HOUR)
    screen = await world.ada.go_away(10)
    await world.wait(2 * DAY + HOUR)
    if way == "button":
        assert "Welcome back" in (await world.ada.press(screen, "I'm back")).text
    else:
        tapped = one.game.position.legal_moves()[0]
        told = await (one.move() if way == "typed move" else world.ada.tap(one.board, tapped))
        assert "no longer away" in told.text
    await world.wait(1)
    assert await seconds_left(other) == pytest.approx(23 * HOUR, abs=5)
    assert ["away" in table.board.text for table in (one, other)] == [False, False]
    assert "Position:" not in other.board.text
    question = await world.ada.press(await world.ada.deblockle("games"), "Away")
    assert (len(question.labels), "You have 18 of" in question.text) == (18, True)


async def test_a_game_against_the_computer_ends_no_absence_and_a_live_clock_runs_on(world):
    await world.ada.go_away(3)
    await (await world.against_computer(first="me")).move()
    live = await world.table(first="me", clock="2 minutes")
    await world.wait(2 * MINUTE + SWEEP)
    assert (await live.refresh()).outcome
    assert "You are away" in (await world.ada.deblockle("games")).text


async def test_a_year_has_21_days_and_an_old_button_gives_no_more(world):
    old = await world.ada.press(await world.ada.deblockle("games"), "Away")
    assert len(old.labels) == 21
    await world.ada.go_away(20)
    assert "already away" in (await world.ada.press(old, old.labels[0])).text
    async with world.bot.db.transaction() as sql:
        await sql("UPDATE preferences SET away_until = 0")
    assert "more than the days" in (await world.ada.press(old, "2")).text
    await world.ada.press(await world.ada.press(old, "1"), "I'm back")
    last_day = await world.ada.go_away(1)
    await world.wait(HOUR)
    await world.ada.press(last_day, "I'm back")
    assert "used all" in (await world.ada.press(await world.ada.deblockle("games"), "Away")).text


async def test_a_tournament_of_hours_waits_for_nobody_and_says_so(world):
    [table] = await (await Event.start(world, "swiss", 2, clock="1 hour")).tables()
    assert "runs on in these" in (await table.mover.go_away(21)).text
    assert await seconds_left(table) <= HOUR


async def test_going_away_does_not_save_a_game_whose_time_is_up(world):
    [table] = await adas_games(world, 1, clock="1 hour")
    await world.wait(HOUR + SWEEP)
    assert "can still be claimed:\n- [Game 1]" in (await world.ada.go_away(2)).text
    assert "ran out of time" in (await world.bob.press(table.board, "Claim the win")).text


@pytest.mark.parametrize("stayed", [2 * DAY, 5 * DAY])
async def test_a_clock_that_the_database_failed_to_stop_loses_no_time(world, monkeypatch, stayed):
    [table] = await adas_games(world, 1)
    await world.wait(19 * HOUR)

    async def fail(*_):
        raise UnavailableError

    with monkeypatch.context() as patch:
        patch.setattr("bot.store.games.with_ids", fail)
        screen = await world.ada.go_away(5)
    assert await seconds_left(table) == 5 * HOUR
    await world.wait(stayed)
    await world.ada.press(screen, "I'm back")
    assert await seconds_left(table) == pytest.approx(5 * HOUR, abs=MINUTE)


async def test_a_host_that_is_off_each_night_changes_nothing_for_whoever_is_away(world):
    [table] = await adas_games(world, 1)
    await world.wait(HOUR)
    await world.ada.go_away(3)
    since = latest_id(world, [table])
    for _ in range(3):
        await world.wait(9 * HOUR)
        await world.restart(downtime=14 * HOUR)
        await world.wait(HOUR)
    await world.wait(MINUTE)
    assert await seconds_left(table) == pytest.approx(23 * HOUR, abs=2 * MINUTE)
    [welcome] = pinging(world, [table], world.ada, since)
    assert "Welcome back" in welcome.text


async def test_an_outage_over_the_return_takes_no_time_away(world):
    [table] = await adas_games(world, 1)
    await world.ada.go_away(1)
    await world.restart(downtime=3 * DAY)
    await world.wait(SWEEP)
    assert await seconds_left(table) == pytest.approx(DAY, abs=MINUTE)


async def test_a_clock_in_a_dm_stands_still_too_and_a_challenge_says_who_is_away(world):
    table = await begin(Outside(world, "dm", world.ada, world.bob), first="me")
    bob = table.blue
    await world.ada.go_away(4)
    assert await seconds_left(table) == 5 * DAY
    assert "Ada is away until" in (await bob.press(table.board, "Refresh")).text
    assert "Ada is away until" in (await world.cy.challenge(world.ada)).text


async def test_the_bank_gains_a_day_a_move_up_to_seven(world):
    table = await world.table(first="me", clock=BANK)
    assert "slow, 3 days each + 1 day a move, up to 7 days" in table.challenge.text
    await world.wait(2 * DAY + 12 * HOUR)
    assert "🟨 1 day 12 hours · 🟦 3 days" in (await table.move()).text
    assert await seconds_left(table) == 3 * DAY
    for _ in range(11):
        await table.move()
    assert tuple(table.game.time_left) == (6 * DAY + 12 * HOUR, 7 * DAY)
    await world.wait(5 * DAY + 12 * HOUR)
    assert "🟨 1 day · 🟦 7 days" in (await world.ada.deblockle("board", at=table.channel)).text
    await world.wait(2 * DAY)
    assert "Claim the win" in table.board.labels
    await table.move()
    assert table.game.time_left.gold == DAY


async def test_the_bank_is_not_spent_while_away(world):
    table = await world.table(first="me", clock=BANK)
    await world.wait(DAY)
    await world.ada.go_away(10)
    await world.wait(4 * DAY)
    await table.move()
    assert table.game.time_left.gold == 3 * DAY


@pytest.mark.parametrize(("clock", "usual"), [("1 day", DAY), (BANK, 3 * DAY)])
async def test_either_player_gives_more_time_at_any_point_and_the_offers_stand(world, clock, usual):
    table = await world.table(first="me", clock=clock)
    await world.bob.press(table.board, "Draw")
    offer = world.messages(table.channel)[-1]
    await world.wait(HOUR)
    assert (
        "Bob has given Ada 1 day more"
        in (await world.bob.press(table.board, "Give more time")).text
    )
    assert await seconds_left(table) == usual + DAY - HOUR
    await world.ada.press(table.board, "Give more time")
    assert await seconds_left(table) == usual + DAY - HOUR
    assert offer.labels == ["Accept the draw", "Decline"]
    await world.ada.press(offer, "Decline")
    await table.move()
    assert await seconds_left(table) == usual + DAY
    await table.move()
    assert await seconds_left(table) == (DAY if clock == "1 day" else 5 * DAY - HOUR)


async def test_more_time_spoils_no_move_that_is_being_tapped_and_a_double_press_gives_once(world):
    table = await world.table(first="me")
    move, board = table.game.position.legal_moves()[0], table.board
    preview = await world.ada.press(board, tip_label(move))
    press = partial(world.bob.actor.click, board.handle, label="Give more time")
    await world.together(press(), press())
    assert await seconds_left(table) == 2 * DAY
    await world.ada.press(preview, move.compact[-2:])
    assert (await table.refresh()).move_count == 1


async def test_a_take_back_keeps_time_that_was_given_and_costs_the_giver_none(world):
    table = await world.table(first="me")
    await world.wait(23 * HOUR)
    await world.ada.press(table.board, "Give more time")
    await table.move()
    await world.bob.press(table.board, "Give more time")
    await world.ada.press(table.board, "Take back")
    request = world.messages(table.channel)[-1]
    await world.bob.press(request, request.labels[0])
    assert await seconds_left(table) == 2 * DAY
    await table.move()
    assert await seconds_left(table) == 2 * DAY


async def test_more_time_stops_at_three_clocks_and_is_not_for_live_or_league_games(world):
    table = await world.table(first="me")
    for _ in range(2):
        await world.bob.press(table.board, "Give more time")
    assert "plenty of time" in (await world.bob.press(table.board, "Give more time")).text
    *_, league = await (await Event.start(world, "round-robin", 2, clock="1 day")).tables()
    for other in (league, await world.table(world.bob, world.cy, clock="5+5")):
        assert "Give more time" not in other.board.labels


async def test_reminders_that_fall_due_together_come_as_one_message(world):
    tables = []
    for name in "BCDEF":
        tables.append(await world.table(world.ada, world.join(name), first="me"))
        await world.wait(20 * MINUTE)
    since = latest_id(world, tables)
    await world.wait(22 * HOUR)
    [reminder] = pinging(world, tables, world.ada, since)
    assert [f"[Game {n}]" in reminder.text for n in range(1, 6)] == [True] * 5
    assert "Your move in [game 1]" in (await world.ada.press(reminder, "Play now")).text


async def test_a_shared_reminder_names_no_hidden_game_and_passes_over_a_deleted_thread(world):
    secret = world.server.create_text_channel("secret")
    simulator.deny(world.env, secret, world.server.id, "view_channel", is_role=True)
    for insider in (world.ada, world.cy, world.bot.user):
        simulator.allow(world.env, secret, insider.id, "view_channel")
    deleted, public = await adas_games(world, 2)
    await world.wait(MINUTE)
    hidden = await world.table(world.ada, world.cy, at=secret, first="me")
    world.env.backend.delete_channel(deleted.channel.id)
    since = latest_id(world, [public, hidden])
    await world.wait(20 * HOUR)
    [reminder] = pinging(world, [public, hidden], world.ada, since)
    assert ("[Game 2]" in reminder.text, "Cy" in reminder.text) == (True, False)
    assert "and 1 more" in reminder.text


@pytest.mark.parametrize("threads", [True, False])
async def test_a_shared_reminder_passes_over_a_channel_that_the_player_can_no_longer_see(
    world, threads
):
    await world.admin().manage("threads", enabled=threads)
    closed = world.server.create_text_channel("closed")
    unseen = await world.table(world.ada, world.cy, at=closed, first="me")
    await world.wait(MINUTE)
    seen = await world.table(first="me")
    simulator.deny(world.env, closed, world.ada.id, "view_channel")
    since = latest_id(world, [unseen, seen])
    await world.wait(20 * HOUR)
    [reminder] = pinging(world, [seen], world.ada, since)
    assert "[Game 2]" in reminder.text


async def test_a_shared_reminder_goes_to_an_archived_private_thread(world):
    thread = Place(world, "archived private thread, restarted")
    urgent = await world.table(world.ada, world.cy, at=thread.channel, first="me")
    await world.wait(MINUTE)
    await world.table(first="me")
    await thread.leave_idle()
    since = latest_id(world, [urgent])
    await world.wait(20 * HOUR)
    [reminder] = pinging(world, [urgent], world.ada, since)
    assert ("[Game 1]" in reminder.text, "[Game 2]" in reminder.text) == (True, True)
