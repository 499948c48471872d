"""Boards that Discord does not take at first."""

import asyncio
import gc
import logging
from io import BytesIO

import pytest

from bot.model.clock import DAY, HOUR
from bot.play import outbox
from bot.play.errors import UnavailableError
from bot.play.games import updates
from bot.ui.context import Context
from tests.support import simulator
from tests.support.event import Event

LONE = "b2CH/e7CL gold"


def posts_to(world, channel):
    path = f"/channels/{channel.id}/messages"
    return [sent for sent in world.env.http_requests if (sent.method, sent.path) == ("POST", path)]


async def move_unanswered(world, table, text):
    await table.mover.actor.slash(table.channel, "move", move=text)
    await table.refresh()


async def test_undelivered_boards_go_out_in_order_after_a_restart_with_a_steady_nonce(world):
    table = await world.table(start=LONE)
    world.env.inject_error("POST", "*", status=503, times=None)
    await move_unanswered(world, table, "b2 left")
    await move_unanswered(world, table, "e7 down slide left")
    await world.restart(60)
    world.env.backend.faults.clear()
    await world.wait(60)

    _, first, second = world.messages(table.channel)
    assert ("b2 left" in first.text, first.tips) == (True, [])
    assert ("e7 down" in second.text, second.pings) == (True, {world.ada.id})
    nonces = [sent.json["nonce"] for sent in posts_to(world, table.channel)[1:]]
    assert len(nonces) > len(set(nonces)) == 2
    assert await world.query("SELECT * FROM outbox") == []


async def test_rejections_end_and_the_next_command_brings_even_a_final_board(world):
    table = await world.table(start="d5XT/a7CL gold")
    world.env.inject_error("POST", "*", status=400, times=None)
    await move_unanswered(world, table, "d5 up")
    await world.wait(DAY)
    tries = len(posts_to(world, table.channel))
    world.env.backend.faults.clear()
    await world.wait(DAY)
    assert len(posts_to(world, table.channel)) == tries == 1 + 6

    await world.bob.move("a7 down", at=table.channel)
    assert "**Ada wins**" in table.board.text


async def test_a_forbidden_channel_is_tried_once_and_the_player_is_told_what_is_missing(world):
    table = await world.table(start=LONE, clock="7 days")
    world.deny_bot(world.channel, "send_messages_in_threads")
    assert "without Send Messages in Threads" in (await world.ada.move("b2 left")).text
    await world.wait(HOUR)
    assert len(posts_to(world, table.channel)) == 2

    await world.bob.deblockle("rules", at=table.channel)
    assert "I lack Send Messages in Threads" in table.board.text


async def test_a_players_time_begins_when_a_late_board_reaches_them(world):
    table = await world.table(start=LONE, clock="2 minutes")
    world.env.inject_error("POST", "*", status=503, times=None)
    await move_unanswered(world, table, "b2 left")
    await world.wait(200)
    world.env.backend.faults.clear()
    await world.ada.deblockle("rules", at=table.channel)
    assert "b2 left" in table.board.text
    assert (await table.refresh()).clock.deadline == world.env.now().timestamp() + 120


async def test_without_attach_files_the_board_is_text(world):
    table = await world.table(start=LONE)
    world.deny_bot(world.channel, "attach_files")
    await world.ada.move("b2 left")
    board = world.messages(table.channel)[-1]
    assert (board.file, bool(board.tips)) == (None, True)
    assert "2 G . . * . . .\n" in board.text
    assert "a2, Stop on top" in board.text
    assert "I lack Attach Files" in board.text


async def test_a_request_that_discord_calls_malformed_is_our_bug(world, caplog):
    world.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert "Sorry" in (await world.ada.deblockle("rules")).text
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()


async def test_a_game_whose_thread_is_gone_is_not_retried_in_a_loop_and_still_closes(world):
    table = await world.table(start=LONE, clock="1 hour")
    thread = table.channel
    world.env.backend.delete_channel(thread.id)
    await world.ada.move("b2 left")
    await world.wait(HOUR)
    await world.wait(30 * DAY)
    assert (await table.refresh()).outcome
    assert len(posts_to(world, thread)) == 5, "the start, the move, two alarms, the end"
    assert "That is saved" not in (await world.ada.deblockle("rules")).text


async def test_nobody_can_claim_time_that_ran_out_while_discord_took_no_messages(world):
    table = await world.table(clock="1 hour")
    await world.wait(HOUR - 60)
    world.env.inject_error("POST", "*", status=503, times=None)
    await world.wait(80)
    world.env.backend.faults.clear()
    await world.wait(60)
    assert ("Claim the win" in table.board.labels, table.board.pings) == (False, {table.mover.id})
    assert not (await table.refresh()).out_of_time


async def test_a_reminder_survives_a_failed_try(world):
    table = await world.table(clock="1 hour")
    world.env.inject_error("POST", "*", status=503)
    await world.wait(2710)
    await world.wait(60)
    assert "Your opponent is waiting" in table.board.text


async def test_a_thread_keeps_its_pictures_when_only_its_parent_is_closed_to_messages(world):
    table = await world.table(start=LONE)
    world.deny_bot(world.channel, "send_messages")
    await world.ada.move("b2 left")
    assert "b2 left" in table.board.text


async def test_a_name_that_automod_blocks_does_not_hold_up_the_boards(world):
    table = await world.table(start=LONE)
    world.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    assert "Gold played **b2 left stop**" in (await table.move("b2 left")).text


async def test_one_game_whose_alarm_fails_does_not_stop_the_others(world, caplog):
    broken, sound = [await world.table(clock="2 minutes") for _ in range(2)]
    async with world.bot.db.transaction() as sql:
        await sql("UPDATE games SET position = 'x', alarm_at = 0 WHERE id = :id", id=broken.game.id)
    await world.wait(140)
    assert "ran out of time" in sound.board.text
    caplog.clear()


async def test_impatient_commands_use_up_none_of_a_boards_tries(world):
    table = await world.table(start=LONE, clock="2 minutes")
    world.env.inject_error("POST", "*", status=503, times=None)
    await move_unanswered(world, table, "b2 left")
    world.env.backend.faults.clear()
    world.env.inject_error("POST", "/channels/*", status=503, times=None)
    for _ in range(8):
        await world.ada.deblockle("games")
    world.env.backend.faults.clear()
    assert (await table.refresh()).clock.state == "waiting"
    await world.wait(6)
    assert "b2 left" in table.board.text


async def test_a_post_that_meets_a_bug_holds_up_no_other_in_its_channel(world, monkeypatch, caplog):
    await world.admin().manage("threads", enabled=False)
    broken = await world.table(clock="1 hour")
    sound = await world.table(world.cy, world.join("Di"), clock="1 hour")
    report_of = updates.report_of

    def unless_broken(services, game, post):
        return report_of(services, game, post) if game.id == sound.game.id else {}[broken]

    monkeypatch.setattr(updates, "report_of", unless_broken)
    await world.wait(2760)
    assert sum("Your opponent is waiting" in message.text for message in world.messages()) == 1
    caplog.clear()


async def test_a_board_is_not_sent_again_when_only_its_arrival_was_not_stored(world, monkeypatch):
    table = await world.table(start=LONE)

    async def unavailable(*_):
        raise UnavailableError("locked")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "record_arrival", unavailable)
        await table.move("b2 left")
    await world.wait(20)
    assert sum("b2 left" in message.text for message in world.messages(table.channel)) == 1
    assert (await table.refresh()).board_id == table.board.id


async def test_a_post_queued_while_another_is_being_sent_follows_it_at_once(world, monkeypatch):
    with simulator.holding_interactions(world.env) as held:
        for one, other in (world.ada, world.bob), (world.bob, world.ada):
            await one.actor.slash(world.channel, "deblockle challenge", opponent=other.actor)
    from_ada, from_bob = held
    record_arrival, finish, bob_is_done = outbox.record_arrival, Context.finish, asyncio.Event()

    async def record_after_bobs_command(services, row, then):
        if row.kind == "invitation":
            world.env.backend.emit("INTERACTION_CREATE", from_bob)
            await bob_is_done.wait()
        await record_arrival(services, row, then)

    async def finish_and_tell(ctx):
        await finish(ctx)
        bob_is_done.set()

    monkeypatch.setattr(outbox, "record_arrival", record_after_bobs_command)
    monkeypatch.setattr(Context, "finish", finish_and_tell)
    await simulator.deliver(world.env, [from_ada])
    assert await world.query("SELECT state FROM challenges") == [("accepted",)]
    assert "Accept" not in world.messages()[0].labels


async def test_joins_during_a_failing_edit_of_the_card_wait_for_its_retry(world, monkeypatch):
    card = (await Event.open(world, "swiss", 0)).card
    with simulator.holding_interactions(world.env) as held:
        for member in world.members:
            await member.actor.click(card.handle, label="Join")
    record_failure, finish, finished = outbox.record_failure, Context.finish, asyncio.Queue()
    failed = []

    async def record_after_the_other_joins(services, row, failure):
        failed.append(row.kind)
        if len(failed) == 1:
            for join in held[1:]:
                world.env.backend.emit("INTERACTION_CREATE", join)
            for _ in held:
                await finished.get()
        await record_failure(services, row, failure)

    async def finish_and_tell(ctx):
        await finish(ctx)
        finished.put_nowait(ctx)

    monkeypatch.setattr(outbox, "record_failure", record_after_the_other_joins)
    monkeypatch.setattr(Context, "finish", finish_and_tell)
    world.env.inject_error("PATCH", "/channels/*", status=503, times=None)
    await simulator.deliver(world.env, held[:1])
    assert failed == ["tournament_card"]
    world.env.backend.faults.clear()
    await world.wait(10)
    assert ("Bob" in card.text, "Cy" in card.text) == (True, True)


async def test_a_board_that_was_overtaken_calls_nobody_to_move(world):
    table = await world.table(start=LONE)
    world.env.inject_error("POST", "*", status=503, times=None)
    await move_unanswered(world, table, "b2 left")
    await move_unanswered(world, table, "e7 down slide left")
    world.env.backend.faults.clear()
    await world.wait(60)
    overtaken = world.messages(table.channel)[1]
    assert (overtaken.pings, "your move" in overtaken.text) == (set(), False)


async def test_where_uploads_are_limited_boards_and_previews_come_as_text(world):
    table = await world.table(start="b2CH/e7CL gold")
    board = table.board
    simulator.limit_uploads(world.env)
    preview = await table.gold.press(board, board.tips[0])
    texts = [preview.text]
    await table.gold.press(preview, preview.labels[0])
    texts.append(world.messages(table.channel)[-1].text)
    assert [("```" in text, text.count("e7, Cross on top")) for text in texts] == [(True, 1)] * 2
    assert "not taking files" in (await table.gold.deblockle("export")).text


async def test_a_thinking_answer_is_filled_by_editing_it(world):
    await world.ada.deblockle("profile")
    assert [(each.method, each.path.split("/")[-1]) for each in world.env.http_requests[-2:]] == [
        ("POST", "callback"),
        ("PATCH", "@original"),
    ]


@pytest.mark.parametrize("may_post", [True, False])
async def test_a_tapped_board_is_no_reply_to_a_deleted_screen(world, may_post):
    table = await world.table(start="b2CH/e7CL gold")
    if not may_post:
        world.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    preview = await table.gold.press(table.board, table.board.tips[0])
    sent = await table.gold.actor.click(preview.handle, label=preview.labels[0])
    assert table.board.file_name == "game-1-1.png"
    assert (bool(sent.followups), preview.exists) == (not may_post, not may_post)


async def test_a_picture_is_freed_when_sent_or_refused_without_waiting_for_a_collection(world):
    def open_buffers():
        return sum(type(each) is BytesIO and not each.closed for each in gc.get_objects())

    table = await world.table(start=LONE)
    gc.collect()
    gc.disable()
    try:
        before = open_buffers()
        await table.move("b2 left")
        world.env.inject_error("POST", "*", status=503, times=None)
        await move_unanswered(world, table, "e7 down slide left")
        assert open_buffers() <= before
    finally:
        gc.enable()
