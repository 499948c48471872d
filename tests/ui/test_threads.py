"""Where games live, and how they are found again."""

import re

import pytest

from bot.model.clock import HOUR
from tests.support import simulator
from tests.support.tactics import quiet_move
from tests.support.world import Table

LONE = "b2CH/e7CL gold"


def is_archived(world, thread):
    known = world.bot.get_channel(thread.id)
    return known is None or known.archived


def linked_channels(message):
    return [int(found) for found in re.findall(r"/channels/\d+/(\d+)", message.text)]


async def test_a_game_gets_a_thread_and_its_challenge_becomes_the_link_then_the_result(world):
    table = await world.table(start=LONE)
    [thread] = world.channel.threads
    assert table.channel.id == thread.id
    assert world.bot.get_channel(thread.id).auto_archive_duration == 7 * 24 * 60
    assert thread.name == "Game 1: Ada vs Bob"
    assert linked_channels(table.challenge) == [thread.id]
    await table.resign(world.bob)
    assert "**Ada wins!**" in table.challenge.text
    assert f"/{table.board.id})" in table.challenge.text
    assert not any(message.file for message in world.messages())


async def test_without_the_permission_it_plays_in_place_and_names_what_is_missing(world):
    world.deny_bot(world.channel, "create_public_threads")
    challenge = await world.ada.challenge(world.bob)
    assert "Create Public Threads" in challenge.text
    await world.bob.press(challenge, "Accept")
    assert world.messages()[-1].tips
    assert "already playing" in (await world.ada.challenge(world.cy)).text


async def test_if_discord_will_not_make_the_thread_it_plays_in_place(world):
    world.env.inject_error("POST", "*/threads", status=400, code=160006)
    table = await world.table()
    assert table.channel.id == world.channel.id
    assert table.board.tips


async def test_inside_a_thread_or_a_forum_post_it_plays_in_place(world):
    forum = world.server.create_forum_channel("forum")
    for parent in (world.channel, forum):
        thread = world.env.backend.create_thread(parent.id, "chat", world.cy.id)
        here = simulator.channel_handle(world.env, world.server, thread.id)
        table = await world.table(at=here)
        assert (table.channel.id, bool(table.board.tips)) == (here.id, True)


async def test_with_one_game_under_a_channel_its_commands_work_there(world):
    table = await world.table(start=LONE)
    assert await world.ada.suggestions("b2 left") == [
        {"name": "b2 left stop", "value": "b2 left stop"}
    ]
    await world.wait(60)
    link = await world.ada.move("b2 left")
    assert (link.private, linked_channels(link)) == (True, [table.channel.id])
    assert table.board.pings == {world.bob.id}

    preview = await world.bob.move("e7 down")
    await world.bob.press(preview, preview.labels[0])
    assert linked_channels(preview) == [table.channel.id]
    assert "2 moves" in table.board.text

    assert (await world.ada.deblockle("draw")).private
    assert "offers you a draw" in world.messages(table.channel)[-1].text
    await world.bob.press(await world.bob.deblockle("resign"), "Resign")
    assert "Bob resigned" in table.board.text
    assert "That game is over" in (await world.ada.move("a2 up")).text


async def test_with_several_games_under_a_channel_its_commands_answer_with_links(world):
    tables = [await world.table(world.ada, each, start=LONE) for each in (world.bob, world.cy)]
    threads = [table.channel.id for table in tables]
    assert linked_channels(await world.ada.move("b2 left")) == threads
    for command in ("resign", "draw", "takeback", "board", "export"):
        assert linked_channels(await world.ada.deblockle(command)) == threads
    assert await world.ada.suggestions("") == []
    assert [(await table.refresh()).move_count for table in tables] == [0, 0]

    onlooker = world.join("Dee")
    assert linked_channels(await onlooker.deblockle("board")) == threads
    assert "Ada vs 🟦 Cy" in (await onlooker.deblockle("board", game=2)).text
    assert "no game 3" in (await onlooker.deblockle("board", game=3)).text


async def test_games_lists_mine_to_move_first(world):
    waiting = await world.table(first="opponent")
    mine = await world.table(world.ada, world.cy, first="me")
    listed = await world.ada.deblockle("games")
    assert listed.private
    assert linked_channels(listed) == [mine.channel.id, waiting.channel.id]
    assert "vs Cy · due <t:" in listed.text


async def test_board_reopens_an_archived_thread_and_does_not_move_its_game(world):
    table = await world.table()
    simulator.set_thread(world.env, table.channel, archived=True)
    await world.restart()
    assert linked_channels(await world.ada.deblockle("board")) == [table.channel.id]
    assert not world.bot.get_channel(table.channel.id).archived
    assert "Position" in table.board.text


async def test_a_game_whose_channel_works_is_never_moved(world):
    table, other = await world.table(), world.server.create_text_channel("other")
    for options in ({}, {"game": 1}):
        answer = await world.ada.deblockle("board", at=other, **options)
        assert (answer.private, linked_channels(answer)) == (True, [table.channel.id])
    assert world.messages(other) == []


LOSSES = {
    "thread deleted": lambda world, thread: world.env.backend.delete_channel(thread.id),
    "thread locked": lambda world, thread: simulator.set_thread(world.env, thread, locked=True),
    "thread archived and locked": lambda world, thread: simulator.set_thread(
        world.env, thread, archived=True, locked=True
    ),
    "channel hidden": lambda world, _: world.deny_bot(world.channel, "view_channel"),
    "may not send": lambda world, _: world.deny_bot(world.channel, "send_messages_in_threads"),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
async def test_board_brings_a_game_that_lost_its_channel_here(world, lose):
    table, other = await world.table(start=LONE), world.server.create_text_channel("other")
    deadline = table.game.clock.deadline
    lose(world, table.channel)
    await world.wait(600)
    await world.ada.deblockle("board", at=other)
    assert (await table.refresh()).place.channel_id == other.id
    assert table.board.pings == {world.bob.id}
    assert table.game.clock.deadline == deadline + 600
    assert linked_channels(table.challenge) == [other.id] or lose is LOSSES["channel hidden"]
    assert not (await table.move("b2 left")).private


async def test_a_game_moves_only_to_where_both_can_see_it_and_have_no_other(world):
    table = await world.table()
    secret, shut, taken = map(world.server.create_text_channel, ("secret", "shut", "taken"))
    simulator.deny(world.env, secret, world.bob.id, "view_channel")
    world.deny_bot(shut, "send_messages")
    world.deny_bot(taken, "create_public_threads")
    await world.table(world.bob, world.cy, at=taken)
    world.env.backend.delete_channel(table.channel.id)
    for channel, why in (
        (secret, "Bob can't see"),
        (shut, "Send Messages"),
        (taken, "Bob is already"),
    ):
        assert why in (await world.ada.deblockle("board", at=channel)).text
    assert (await table.refresh()).place.parent_id == world.channel.id


async def test_a_game_can_move_when_the_opponent_has_left_the_server(world):
    table = await world.table()
    world.env.backend.delete_channel(table.channel.id)
    world.server.remove_member(world.bob.actor)
    await world.ada.deblockle("board")
    assert (await table.refresh()).place.channel_id == world.channel.id


async def test_board_is_answered_even_if_discord_fails_a_look_up(world):
    table = await world.table()
    world.env.backend.delete_channel(table.channel.id)
    world.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "try again" in (await world.ada.deblockle("board")).text


async def test_watching_a_game_does_not_move_ones_own_into_its_thread(world):
    lost, watched = await world.table(), await world.table(world.cy, world.join("Dee"))
    world.env.backend.delete_channel(lost.channel.id)
    assert "Cy vs" in (await world.ada.deblockle("board", at=watched.channel)).text
    assert (await lost.refresh()).place.channel_id != watched.channel.id


async def test_a_thread_that_discord_failed_to_make_is_tried_again_before_any_clock_runs(world):
    world.env.inject_error("POST", "*/threads", status=503)
    table = await world.table()
    assert (world.channel.threads, table.game.clock.state) == ([], "waiting")
    await world.restart()
    await world.wait(5)
    assert (table.channel.is_thread, bool(table.board.tips)) == (True, True)


async def test_a_refused_thread_never_puts_a_second_game_of_a_member_in_the_channel(world):
    world.env.inject_error("POST", "*/threads", status=400, code=160006, times=None)
    first = await world.table()
    assert linked_channels(first.challenge) == [world.channel.id]
    told = await world.cy.press(await world.ada.challenge(world.cy), "Accept")
    assert "in another channel" in told.text
    other = world.server.create_text_channel("other")
    await world.cy.deblockle("board", at=other)
    assert world.messages(other)[-1].tips


async def test_a_thread_is_archived_though_its_result_came_over_a_day_late(world):
    table = await world.table(clock="2 minutes")
    await table.move()
    await table.move()
    simulator.set_thread(world.env, table.channel, locked=True)
    await world.wait(HOUR)
    await world.wait(25 * HOUR)
    simulator.set_thread(world.env, table.channel, locked=False)
    await world.ada.deblockle("board", at=table.channel)
    await world.wait(HOUR)
    assert is_archived(world, table.channel)


async def test_a_thread_is_archived_a_day_after_its_last_game(world):
    table = await world.table()
    thread, end = table.channel, await table.resign(world.bob)
    await world.wait(20 * HOUR)
    challenge = await world.ada.press(end, "Rematch")
    await world.bob.press(challenge, "Accept")
    await world.wait(10 * HOUR)
    await (await Table.of(world, world.ada, world.bob, challenge)).resign(world.ada)
    await world.wait(23 * HOUR)
    assert not is_archived(world, thread)
    await world.restart()
    await world.wait(2 * HOUR)
    assert is_archived(world, thread)


async def test_a_move_against_the_computer_counts_while_its_thread_is_locked(world):
    table = await world.against_computer(first="me")
    simulator.set_thread(world.env, table.channel, locked=True, archived=True)
    for _ in range(2):
        move = quiet_move(table.game.position, world.rng)
        assert "already played" not in (await world.ada.move(str(move))).text
        await table.refresh()
    assert table.game.move_count == 4


async def test_a_threads_name_ends_as_its_result(world):
    table = await world.table()
    await world.ada.press(await table.resign(world.ada), "Rematch")
    assert table.channel.name == "Game 1: Bob beat Ada"


async def test_a_thread_in_an_announcement_channel_has_that_channels_kind(world):
    news = world.server.create_news_channel("news")
    card = await world.ada.command("deblockle-tournament create", news, name="Cup", format="swiss")
    for person in (world.ada, world.bob):
        await person.press(card, "Join")
    # SimCord cannot make such a thread, so only the request is looked at.
    world.env.inject_error("POST", "*/threads", status=403)
    await world.ada.press(card, "Start")
    opened = [each.json for each in world.env.http_requests if each.path.endswith("/threads")]
    assert [each["type"] for each in opened] == [10]


@pytest.mark.parametrize("locked", [False, True])
async def test_an_edit_reopens_an_archived_thread_unless_it_is_locked(world, locked):
    table = await world.table(clock="1 day")
    simulator.set_thread(world.env, table.channel, archived=True, locked=locked)
    await world.restart(downtime=3600)
    deadline = (await table.refresh()).clock.deadline
    assert (f"<t:{deadline}:R>" in table.board.text) is not locked
    assert await world.query("SELECT * FROM outbox") == []
