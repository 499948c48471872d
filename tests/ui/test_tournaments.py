"""Playing in tournaments, from the first round to the podium."""

import re

import pytest

from bot.model.clock import DAY, GRACE, HOUR, MINUTE
from tests.support import simulator
from tests.support.event import BREAK, Event, command


@pytest.mark.parametrize(
    ("format_", "games_a_round", "ranks"),
    [
        ("swiss", [2, 2, 2], "1234"),
        ("round-robin", [2, 2, 2], "1234"),
        ("knockout", [2, 1], "1233"),
    ],
)
async def test_a_tournament_runs_itself_to_its_podium(world, format_, games_a_round, ranks):
    event = await Event.open(world, format_)
    assert "Joined (4): Ada, Bob, Cy and P4" in event.card.text
    assert event.card.labels == ["Join", "Leave", "Start", "Manage"]
    assert "Only Ada" in (await world.bob.press(event.card, "Start")).text
    await world.ada.press(event.card, "Start")
    for table in await event.tables():
        [board] = world.messages(table.channel)
        assert (table.channel.is_thread, board.pings) == (True, {table.gold.id, table.blue.id})
        assert (table.mover, "10:00" in board.text, table.game.unrated) == (table.gold, True, None)
        assert f"/{table.channel.id})" in event.card.text
    for expected in games_a_round:
        await world.restart()
        assert await event.play_round() == expected

    card, podium = event.said("It is over")
    assert (card.id, card.labels) == (event.card.id, ["Standings", "Manage"])
    assert ("🥇 **Ada**" in podium.text, podium.file_name) == (True, "standings.png")
    assert "".join(row[0] for row in (await event.rows("standings.csv"))[1:]) == ranks
    assert "🥇 Cup" in (await world.ada.deblockle("profile")).text
    assert len(event.said("has begun")) == len(games_a_round)


async def test_an_arena_pairs_whoever_is_free_and_counts_games_begun_before_its_end(world):
    event = await Event.start(world, "arena", 2, minutes=5)
    event.players.append(world.cy)
    await world.cy.press(event.card, "Join")
    await world.ada.press(event.card, "Pause")
    await (await event.tables())[0].resign(world.bob)
    [second] = await event.tables()
    assert {second.gold, second.blue} == {world.bob, world.cy}
    await world.ada.press(event.card, "Join")
    await second.move()
    await second.move()
    await world.wait(6 * MINUTE)
    assert not event.said("It is over")
    await second.resign(world.bob)
    assert [row[:3] for row in (await event.rows("standings.csv"))[1:]] == [
        ["1", "Ada", "1"],
        ["1", "Cy", "1"],
        ["3", "Bob", "0"],
    ]
    assert event.said("It is over")


async def test_a_league_keeps_three_games_each_running_and_loses_on_time_with_no_claim(world):
    event = await Event.start(world, "round-robin", 6, clock="1 day")
    first, *_ = tables = await event.tables()
    assert len(tables) == 9
    await first.move()
    await first.move()
    assert "no take-backs" in (await first.gold.deblockle("takeback", at=first.channel)).text
    assert "Take back" not in first.board.labels
    await world.wait(DAY + 5)
    assert ((await first.refresh()).outcome.winner, first.game.unrated) == ("blue", None)


async def test_no_first_move_is_an_unrated_forfeit_and_a_pause_until_im_back(world):
    event = await Event.start(world, "swiss", rounds=3)
    absent, played = await event.tables()
    await played.resign(played.blue)
    await world.wait(3 * MINUTE + GRACE)
    paused, result = sorted(world.messages(absent.channel)[-2:], key=lambda each: bool(each.file))
    assert "forfeit" in result.text
    await world.wait(BREAK)
    [second] = await event.tables()
    assert (absent.gold in (second.gold, second.blue), "has a bye" in event.card.text) == (
        False,
        True,
    )
    await absent.gold.press(paused, "I'm back")
    assert await event.play_round() == 1
    assert len(await event.tables()) == 2
    assert ["1", "1", absent.gold.name, absent.blue.name, "blue", "forfeit"] in await event.rows(
        "games.csv"
    )


async def test_a_swiss_has_the_rounds_that_its_field_allows_and_late_entry_until_half_way(world):
    event = await Event.open(world, "swiss", 4, rounds=7)
    assert "up to 7 rounds" in event.card.text
    await world.ada.press(event.card, "Start")
    assert "· 3 rounds" in event.card.text
    join = event.card.id_of("Join")
    event.players.append(dee := world.join("Dee"))
    assert "You play from round 2" in (await dee.press(event.card, "Join")).text
    await event.play_round()
    assert "too late" in (await world.join("Eve").forge(event.card, join)).text
    assert [await event.play_round() for _ in range(3)] == [2, 2, 0]
    assert ("It is over" in event.card.text, "early" in event.card.text) == (True, False)


async def test_a_swiss_ends_early_when_those_who_are_left_have_all_met(world):
    event = await Event.start(world, "swiss")
    await world.ada.press(await event.manage(), "Hold next round")
    first, second = await event.tables()
    await first.resign(first.gold)
    for player in (second.gold, second.blue):
        await command(player, "withdraw")
    await event.manage("Release next round")
    await world.wait(BREAK)
    assert "no further round could be paired" in event.card.text


@pytest.mark.parametrize("how", ["withdraw", "button", "leave", "forget", "remove"])
async def test_whoever_goes_forfeits_what_is_left_and_leaves_the_standings_if_that_is_most(
    world, how
):
    event = await Event.start(world, "round-robin")
    if how == "leave":
        first, second = await event.tables()
        for table in (first, second):
            await table.resign(max(table.gold, table.blue, key=event.players.index))
        world.server.remove_member(world.bob.actor)
        await world.wait(BREAK)
    else:
        await event.play_round()
    if how == "withdraw":
        await command(world.bob, "withdraw")
    elif how == "button":
        await world.bob.press(await world.bob.press(event.card, "Leave"), "Withdraw")
    elif how == "forget":
        await world.bob.press(await world.bob.deblockle("forget-me"), "Erase me")
        assert not any(str(world.bob.id) in row for row in await world.dump())
    elif how == "remove":
        await command(world.ada, "remove", member=world.bob)
        assert event.said("Bob has been removed")
    assert [await event.play_round() for _ in range(3)] == [1, 1, 0]
    points = [row[2] for row in (await event.rows("standings.csv"))[1:]]
    assert (sum(map(int, points)), len(await event.rows("games.csv"))) == (3, 7)
    assert event.said("It is over")


async def test_its_games_count_towards_no_limit_and_are_played_in_place_without_threads(world):
    await world.admin().manage("threads", enabled=False)
    event = await Event.start(world, "knockout", 2)
    await world.table(world.ada, world.cy, first="opponent")
    event.players.append(world.cy)
    table, _ = await event.tables()
    assert (table.channel.id, (await table.move()).private) == (world.channel.id, False)


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_names_stay_text_and_the_longest_messages_fit(world, language):
    await world.admin().manage("language", language=language)
    for person, name in ((world.bob, "=1+1"), (world.cy, 'Zoë, "Z"')):
        simulator.rename(world.env, person, name)
    event = await Event.start(world, "swiss", 21, name="@everyone [x](https://a.b) " + "*" * 50)
    assert not re.search(r"@everyone|https://a|\[x\]", event.card.text)
    await event.play_round()
    for label in event.card.labels[-3:-1]:
        screen = await world.bob.press(event.card, label)
        await world.bob.press(screen, screen.labels[1])
    table, played = await event.rows("standings.csv"), await event.rows("games.csv")
    assert table[0] == ["rank", "name", "points", "buchholz", "sonneborn_berger"]
    assert {"'=1+1", 'Zoë, "Z"'} <= {row[1] for row in table}
    assert played[0] == ["round", "game", "gold", "blue", "winner", "how"]
    assert (played[11], played[12][4:]) == (["1", "", "P21", "", "gold", "bye"], ["", ""])


async def test_an_outage_puts_off_an_arenas_end_and_a_start(world):
    arena = await Event.start(world, "arena", 2, minutes=30)
    later = await Event.open(world, "knockout", 2, starts="10m")
    await world.restart(downtime=9 * HOUR)
    await (await arena.tables())[0].resign(world.bob)
    assert (len(await arena.tables()), len(later.said("⏰"))) == (1, 1)
    await world.wait(2 * MINUTE)
    assert "It begins" in later.card.text
    await world.wait(2 * MINUTE + 1)
    assert "Round 1" in later.card.text


async def test_a_knockout_replays_a_game_that_is_called_off_and_crowns_no_two(world):
    event = await Event.start(world, "knockout", 2)
    await world.admin().manage("call-off", game=1)
    [replay] = await event.tables()
    await replay.lose(replay.blue)
    await command(world.ada, "result", game=2, winner="neither")
    assert "🥇" not in world.messages()[-1].text


async def test_a_knockout_ranks_the_beaten_below_those_still_playing(world):
    event = await Event.start(world, "knockout")
    await (await event.tables())[0].resign(world.ada)
    assert "**4.** Ada · out in round 1" in event.card.text


async def test_a_typed_move_in_a_league_without_threads_asks_which_game(world):
    await world.admin().manage("threads", enabled=False)
    event = await Event.start(world, "round-robin", clock="1 day")
    tables = await event.tables()
    table = next(one for one in tables if sum(one.gold is each.gold for each in tables) > 1)
    question = await table.move()
    await table.gold.press(question, question.labels[0])
    assert (await table.refresh()).move_count == 1


async def test_a_league_notices_a_leaver_within_a_day(world):
    event = await Event.start(world, "round-robin", clock="7 days")
    world.server.remove_member(world.bob.actor)
    await world.wait(DAY + 1)
    assert "Not ranked: Bob" in event.card.text
