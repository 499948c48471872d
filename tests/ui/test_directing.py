"""Running a tournament from its panel: breaks, holds, results and disqualifications."""

import pytest

from bot.cli import main
from bot.model.clock import DAY, GRACE, MINUTE
from tests.support import simulator
from tests.support.event import BREAK, Event, command


async def play_rated_round(event):
    for table in await event.tables():
        await table.lose(max(table.gold, table.blue, key=event.players.index))
    await event.world.wait(BREAK)


async def test_a_swiss_player_sits_out_a_round_and_comes_back(world):
    event = await Event.start(world, "swiss")
    sitting = await world.bob.press(event.card, "Sit out")
    assert [await event.play_round(), "Bob (sitting out)" in event.card.text] == [2, True]
    assert "You play from round 3" in (await world.bob.press(sitting, "I'm back")).text
    assert [await event.play_round() for _ in range(3)] == [1, 2, 0]
    assert "1 bye" in event.card.text
    standings = await world.bob.press(event.card, "Standings")
    assert "`*` bye" in standings.text
    assert "Ada · 3 points · Buchholz" in (await world.bob.press(standings, "Tie-breaks")).text


@pytest.mark.parametrize("comes_back", [True, False])
async def test_a_swiss_that_too_many_sit_out_waits_ten_minutes(world, comes_back):
    event = await Event.start(world, "swiss")
    for player in event.players[1:]:
        await player.press(event.card, "Sit out")
    await event.play_round()
    await world.wait(8 * MINUTE)
    for player in event.players[1:] if comes_back else ():
        await player.press(event.card, "I'm back")
    await world.wait(2 * MINUTE)
    assert ("Round 2" if comes_back else "ended early") in event.card.text


@pytest.mark.parametrize("format_", ["swiss", "round-robin", "knockout"])
async def test_a_held_round_waits_for_its_release(world, format_):
    event = await Event.start(world, format_)
    await event.manage("Hold next round")
    await event.play_round()
    await world.restart()
    await world.wait(10 * MINUTE)
    assert (await event.tables(), len(event.said("is holding"))) == ([], 1)
    await event.manage("Release next round")
    assert await event.tables()


async def test_a_forgotten_hold_ends_after_a_week(world):
    event = await Event.start(world, "swiss", clock="1 day")
    await event.manage("Hold next round")
    await event.play_round()
    await world.wait(7 * DAY)
    assert await event.tables()


async def test_a_result_is_corrected_from_the_panel_and_announced_once(world):
    event = await Event.start(world, "swiss", 2)
    await event.play_round()
    screen = await event.manage("Correct a result", "R1: Ada 1–0 Bob (game 1)")
    again = screen.id_of("Bob won")
    await world.ada.press(screen, "Bob won")
    await world.ada.forge(screen, again)
    [told] = event.said("set by hand")
    assert all(part in told.text for part in ("round 1", "Ada 0–1 Bob", "It was Ada 1–0 Bob"))


async def test_result_with_a_member_means_a_game_that_they_played(world):
    event = await Event.start(world, "round-robin", 6)
    await event.manage("Hold next round")
    await event.play_round()
    await command(world.bob, "withdraw")
    await command(world.ada, "result", member=world.bob, winner="draw")
    assert "round 1" in event.said("set by hand")[0].text
    assert "Not ranked: Bob" in event.card.text
    await event.manage("Release next round")
    which = await command(world.ada, "result", member=event.players[3], winner="draw")
    assert [label[:2] for label in which.labels] == ["R1", "R2"]
    for option in ({"member": world.admin()}, {"round": 2}, {"tournament": "Other"}):
        refusal = await command(world.ada, "result", game=1, winner="draw", **option)
        assert f"does not fit the `{next(iter(option))}`" in refusal.text


async def test_a_disqualification_afterwards_with_every_penalty(world):
    admin = world.admin()
    await admin.manage("club")
    event = await Event.start(world, "swiss", weekly=True)
    event.players.insert(0, event.players.pop(1))
    for _ in range(3):
        await play_rated_round(event)
    await world.bob.press((following := event.next_week()).card, "Join")
    assert "🥇 Cup" in (await world.bob.deblockle("profile")).text
    assert not any("Void" in label for label in (await event.manage("Players", "Bob")).labels)

    screen = await event.manage("Players", "Bob", by=admin)
    for label in screen.labels[:3]:
        await admin.press(screen, label)
    press = screen.id_of("Disqualify")
    assert "Manage Server" in (await world.ada.forge(event.card, press)).text
    await admin.press(screen, "Disqualify")
    await admin.forge(screen, press)

    [told] = event.said("has been disqualified")
    assert "🥇 **Ada** · 3 points\n🥈 **Cy** · 2 points\n🥉 **P4** · 1 point" in told.text
    profile = (await world.bob.deblockle("profile")).text
    assert ("Cup" in profile, "no rank" in profile) == (False, True)
    assert "Bob" not in following.card.text + (await world.cy.press(event.card, "All weeks")).text
    assert "barred you" in (await world.bob.press(following.card, "Join")).text
    await following.manage("Co-organisers", "Let Bob back in")
    assert "You are in" in (await world.bob.press(following.card, "Join")).text


async def test_the_digest_does_not_celebrate_the_disqualified(world):
    await world.admin().manage("club")
    event = await Event.start(world, "swiss")
    event.players.insert(0, event.players.pop(1))
    await play_rated_round(event)
    await command(world.bob, "withdraw")
    await event.manage("Players", "Bob", "Disqualify")
    await world.wait(5 * DAY)
    [digest] = event.said("The week in")
    assert ("climbed" in digest.text, "Game of the week" in digest.text) == (True, True)
    assert "Bob" not in digest.text


@pytest.mark.parametrize("format_", ["swiss", "arena", "round-robin", "knockout"])
async def test_a_disqualification_during_play_forfeits_the_running_game(world, format_):
    event = await Event.start(world, format_)
    event.players.insert(0, event.players.pop(1))
    await event.play_round()
    award = [] if format_ == "knockout" else ["☐ Award their games to the opponents"]
    await event.manage("Players", "Bob", *award, "Disqualify")
    assert all(world.bob not in (table.gold, table.blue) for table in await event.tables())
    assert "Bob, who was disqualified" in event.card.text
    assert "Bob" not in [row[1] for row in await event.rows("standings.csv")]


async def test_an_arena_waits_for_a_players_other_live_game(world):
    other = await world.table(world.bob, world.cy, clock="5+5")
    event = await Event.open(world, "arena", 2)
    event.players.append(world.cy)
    await world.ada.press(event.card, "Start")
    assert len(await event.tables()) == 1
    await other.resign(world.cy)
    [table] = await event.tables()
    assert {table.gold, table.blue} == {world.ada, world.bob}


async def test_im_back_during_ones_final_links_to_it(world):
    event = await Event.open(world, "knockout", 2)
    back = event.card.id_of("Join").replace("join", "back")
    await world.ada.press(event.card, "Start")
    [final] = await event.tables()
    assert f"/{final.channel.id}/" in (await world.bob.forge(event.card, back)).text


async def test_a_missed_first_move_says_so_and_has_nothing_to_review(world):
    event = await Event.start(world, "knockout", 2)
    [table] = await event.tables()
    await world.wait(3 * MINUTE + GRACE)
    assert ("did not turn up" in table.board.text, table.board.labels) == (True, ["Standings"])


async def test_a_called_off_game_is_not_shown_as_two_losses(world):
    event = await Event.start(world, "swiss")
    await world.admin().manage("call-off", game=1)
    assert ("0–0" in event.card.text, "lost" in event.card.text) == (False, False)
    assert event.card.text.count("(1 called off)") == 2


async def test_an_exported_game_names_its_tournament_and_replays(world, tmp_path, capsys):
    event = await Event.start(world, "knockout", 2)
    [table] = await event.tables()
    await table.lose(world.bob)
    file = (await world.ada.deblockle("export", game=1)).file
    assert "Tournament: Cup\nRound: 1\nDate: 2026-01-01\n" in file.decode()
    (tmp_path / "game.txt").write_bytes(file)
    main(["replay", str(tmp_path / "game.txt")])
    assert "all legal" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["x;=1+1", 'x; "@a', "x;-1"])
async def test_a_name_stays_text_in_a_spreadsheet_that_splits_on_semicolons(world, name):
    simulator.rename(world.env, world.bob, name)
    await Event.start(world, "swiss", 2)
    text = (await command(world.cy, "export")).files["standings.csv"].decode()
    assert ",\"x;'" in text


async def test_two_arenas_never_give_a_player_two_live_games(world):
    first, _ = [await Event.open(world, "arena", 2, name=name, starts="10m") for name in "AB"]
    await world.wait(10 * MINUTE + 1)
    assert [await first.play_round() for _ in range(3)] == [1, 1, 1]


async def test_a_disqualified_co_organiser_loses_the_role_and_a_later_penalty_is_announced(world):
    event = await Event.start(world, "swiss", weekly=True)
    await world.ada.fill(await event.manage("Co-organisers"), "Add a co-organiser", world.bob)
    assert "Only Ada" in (await event.manage("Players", "Ada", "Disqualify", by=world.bob)).text
    await event.manage("Players", "Bob", "Disqualify")
    await event.manage("Players", "Bob", "☐ Bar them from later weeks", "Disqualify")
    assert "barred" in event.said("has been disqualified")[-1].text
    assert "Only Ada" in (await event.manage(by=world.bob)).text


async def test_whoever_was_playing_a_final_against_a_cheat_gets_the_trophy(world):
    event = await Event.start(world, "knockout", 3)
    await event.play_round()
    [final] = await event.tables()
    await final.move()
    await final.move()
    assert "Hold next round" not in (await event.manage()).labels
    await event.manage("Players", "Bob", "Disqualify", by=world.admin())
    assert "🥇 Cup" in (await world.ada.deblockle("profile")).text
    assert len(event.said("🥇")) == 1
