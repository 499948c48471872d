import asyncio
import multiprocessing
from dataclasses import replace

import pytest

from bot.engine.board import Side
from bot.engine.outcome import Ending
from bot.engine.starts import mirror_blocks
from bot.model.clock import DAY
from tests.support import simulator
from tests.support.tactics import todays_puzzle
from tests.support.world import Table

LONE = "b2CH/e7CL gold"
WON_AT_ONCE = "d5XT/a7CL gold"


@pytest.mark.parametrize(
    ("level", "options"),
    [
        ("beginner", {"blocks": 2}),
        ("casual", {"blocks": 1, "opponent_blocks": 2, "first": "opponent"}),
        ("strong", {"blocks": 2, "no_touch": True, "setup": "mirror"}),
        ("master", {"start": "a1,b1/f7,g7"}),
    ],
)
async def test_each_level_plays_a_game_to_its_end_off_the_leaderboard(world, level, options):
    table = await world.against_computer(level=level, **options)
    assert table.channel.is_thread
    while not table.game.outcome:
        assert table.board.pings == set(), "she has only just acted"
        assert table.board.tips
        assert (await table.move()).pings == set()
    assert f"**Computer ({level}) wins**" in table.challenge.text
    assert "against the computer never are" in table.board.text
    assert await world.query("SELECT * FROM standings") == []


async def test_challenging_the_bot_is_playing_the_computer_and_a_rematch_keeps_the_level(world):
    itself = simulator.bot_as_member(world.env, world.server)
    assert "Computer (rookie)" in (await world.ada.challenge(itself, blocks=1)).text
    table = await world.against_computer(world.bob, level="strong", start=WON_AT_ONCE)
    end = await table.move("d5 up")
    assert "Computer (strong)" in (await world.bob.press(end, "Rematch")).text
    assert (await Table.of(world, world.bob, None, None)).mover is world.bob


async def test_several_members_play_it_in_one_channel(world):
    await world.admin().manage("threads", enabled=False)
    for person in (world.ada, world.bob):
        await (await world.against_computer(person, start=LONE)).move()
    assert await world.query("SELECT move_count FROM games") == [(2,), (2,)]


@pytest.mark.parametrize("first", ["me", "opponent"])
async def test_it_takes_its_part_in_the_printed_set_up(world, first):
    table = await world.against_computer(level="strong", setup="rulebook", first=first)
    await world.ada.press(table.board, "Place the rest for me")
    assert ((await table.refresh()).placing, table.mover) == (None, world.ada)
    assert table.game.move_count == (first == "opponent")


async def win(table):
    await table.set_position(WON_AT_ONCE)
    return await table.move("d5 up")


async def test_the_profile_shows_the_ladder_and_no_game_from_a_chosen_start(world):
    for level in ("rookie", "beginner", "beginner"):
        await win(await world.against_computer(level=level, first="me"))
    await (await world.against_computer(level="strong", start=WON_AT_ONCE)).move("d5 up")
    await (await world.against_computer(level="master", first="me")).resign(world.ada)
    assert (await world.ada.deblockle("profile")).text.splitlines()[3:-1] == [
        "Against the computer (rookie): 1 won, 0 lost, 0 drawn",
        "Against the computer (beginner): 2 won, 0 lost, 0 drawn",
        "Against the computer (master): 0 won, 1 lost, 0 drawn",
        "Ladder: ✅ rookie → learner → ✅ beginner → **improver** "
        "→ casual → skilled → strong → master",
    ]
    assert (await world.against_computer()).game.terms.level == "improver"


async def test_after_a_win_the_first_button_gives_more_blocks_and_then_the_next_level(world):
    await world.ada.press(await world.ada.deblockle("help"), "Play the computer")
    steps = []
    for _ in range(4):
        table = await Table.of(world, world.ada, None, None)
        end = await win(table)
        steps.append((table.game.terms.level, table.game.terms.blue_blocks, end.labels[0]))
        await world.ada.press(end, end.labels[0])
    assert steps == [
        ("rookie", 2, "Next: 3 blocks each"),
        ("rookie", 3, "Next: 4 blocks each"),
        ("rookie", 4, "Next level: learner"),
        ("learner", 4, "Next level: beginner"),
    ]
    assert "has begun" in (await world.ada.press(end, end.labels[0])).text
    assert "not playing" in (await world.bob.press(end, end.labels[0])).text
    assert (await win(await world.against_computer(level="master", first="me"))).labels[
        0
    ] == "Rematch"


async def test_there_is_no_clock_unless_asked_for_but_a_deserted_game_is_closed(world):
    await world.admin().manage("clock", clock="2 minutes")
    table = await world.against_computer(start=LONE)
    await world.ada.press(await table.resign(world.ada), "Rematch")
    table = await Table.of(world, world.ada, None, None)
    assert "<t:" not in table.board.text
    await world.wait(29 * DAY)
    assert not (await table.refresh()).outcome
    await world.wait(2 * DAY)
    assert (await table.refresh()).outcome == (Ending.ABANDONED, None)


@pytest.mark.parametrize("by_command", [False, True])
async def test_the_move_that_lost_can_be_taken_back_and_the_game_reviewed_afresh(world, by_command):
    table = await world.against_computer(start="d5XT/d3CS gold")
    await table.move("d5 right slide left")
    assert "Your mistake" in (await world.ada.press(table.board, "Review")).text
    assert "not playing" in (await world.bob.press(table.board, "Take back")).text
    if by_command:
        await world.ada.deblockle("takeback", at=table.channel)
    else:
        await world.ada.press(table.board, "Take back")
    assert ((await table.refresh()).outcome, "wins" in table.challenge.text) == (None, False)
    assert " vs " in table.channel.name
    end = await table.move("d5 up")
    assert ("Ada wins" in table.challenge.text, "Take back" in end.labels) == (True, False)
    assert "no mistake" in (await world.ada.press(end, "Review")).text


async def test_a_lost_game_is_not_reopened_beside_its_rematch(world):
    await world.admin().manage("threads", enabled=False)
    table = await world.against_computer(start="d5XT/d3CS gold")
    await table.move("d5 right slide left")
    end = table.board
    await world.against_computer(first="me")
    assert "already playing" in (await world.ada.press(end, "Take back")).text
    assert (await table.refresh()).outcome


@pytest.mark.parametrize("at_once", [True, False])
async def test_a_double_press_on_take_back_undoes_one_turn(world, at_once):
    table = await world.against_computer(first="me")
    for _ in range(3):
        await table.move()
    board, button = table.board, table.board.id_of("Take back")
    if at_once:
        await world.together(*(simulator.forge_press(world.ada.actor, board, button) for _ in "12"))
    else:
        for _ in range(2):
            await world.ada.forge(board, button)
    assert (await table.refresh()).move_count == 4


@pytest.mark.parametrize(
    ("options", "help_asked", "earned"),
    [
        ({}, None, True),
        ({}, "hint", False),
        ({}, "takeback", False),
        ({"opponent_blocks": 4, "blocks": 1}, None, False),
        ({"no_touch": True}, None, False),
    ],
)
async def test_only_a_standard_game_without_help_beats_a_level(world, options, help_asked, earned):
    table = await world.against_computer(level="strong", first="me", **options)
    await table.move()
    if help_asked:
        await world.ada.deblockle(help_asked, at=table.channel)
    await table.set_position(f"{WON_AT_ONCE}{' no-touch' * ('no_touch' in options)}")
    assert ("You had help" in (await table.move("d5 up")).text) == bool(help_asked)
    profile = (await world.ada.deblockle("profile")).text
    assert ("1 won" in profile, "✅ strong" in profile) == (True, earned)


async def test_it_agrees_to_take_backs_declines_draws_and_claims_on_time(world):
    table = await world.against_computer(start=LONE, clock="2 minutes")
    await table.move()
    assert "Taken back" in (await world.ada.deblockle("takeback", at=table.channel)).text
    assert str((await table.refresh()).position) == LONE
    assert "always plays on" in (await world.ada.deblockle("draw", at=table.channel)).text
    await world.wait(140)
    assert (await table.refresh()).outcome == (Ending.TIMEOUT, Side.BLUE)


def slow_down(world):
    pool = world.bot.workers.for_moves
    run = pool.run

    async def slowly(job, seconds):
        await asyncio.sleep(100)
        return await run(job, seconds)

    pool.run = slowly


@pytest.mark.parametrize(("command", "moves"), [("takeback", 0), ("resign", 1)])
async def test_a_reply_that_comes_after_the_game_has_changed_is_dropped(world, command, moves):
    table = await world.against_computer(start=LONE)
    slow_down(world)
    assert "is thinking" in (await table.move()).text
    answer = await world.ada.deblockle(command, at=table.channel)
    if command == "resign":
        await world.ada.press(answer, "Resign")
    await world.wait(120)
    assert (await table.refresh()).move_count == moves


async def test_after_a_restart_it_makes_the_move_that_it_owed_once(world):
    table = await world.against_computer(start=LONE)
    slow_down(world)
    await table.move()
    await world.restart()
    await world.wait(120)
    assert (await table.refresh()).move_count == 2
    assert sum("Computer (rookie) played" in m.text for m in world.messages(table.channel)) == 1


async def test_a_killed_worker_is_replaced(world):
    table = await world.against_computer(start=LONE)
    await table.move()
    for worker in multiprocessing.active_children():
        worker.kill()
    await table.move()
    assert table.game.move_count == 4


async def test_it_will_not_start_from_a_game_against_a_person_or_todays_puzzle(world):
    rated, casual = await world.table(), await world.table(world.ada, world.cy, rated=False)
    position = rated.game.position
    turned = replace(position, gold=mirror_blocks(position.blue), blue=mirror_blocks(position.gold))
    server = world.env.create_guild("Elsewhere")
    elsewhere = world.join("", server, server.create_text_channel("x"), world.ada.actor.user)
    for person, start in ((world.ada, position), (world.bob, turned), (elsewhere, position)):
        assert "your running games" in (await person.deblockle("computer", start=str(start))).text
    puzzle = str(todays_puzzle(world).position)
    assert "today's puzzle" in (await world.cy.deblockle("computer", start=puzzle)).text
    unrated = await world.cy.deblockle("computer", start=str(casual.game.position))
    assert "your running games" in unrated.text
