"""What a member is told when the database fails, is slow or is damaged."""

import sqlite3
from contextlib import asynccontextmanager
from itertools import count

import pytest

from bot.play import outbox
from bot.store.backends.sqlite import _execute
from bot.store.database import UnavailableError, UncertainError
from tests.support.event import Event, command
from tests.support.tactics import quiet_move

LONE = "b2CH/e7CL gold"


def fail_commit(world, patch, number):
    """Have the bot's commit with this number fail. Returns the list of those that did."""
    transaction, numbers, failed = world.bot.db.transaction, count(1), []

    @asynccontextmanager
    async def failing(*lock, **options):
        async with transaction(*lock, **options) as sql:
            yield sql
            if next(numbers) == number:
                failed.append(number)
                raise UnavailableError("the commit failed")

    patch.setattr(world.bot.db, "transaction", failing)
    return failed


ACTIONS = {
    "move": lambda w, t, e: t.move(),
    "draw": lambda w, t, e: t.mover.deblockle("draw", at=t.channel),
    "takeback": lambda w, t, e: t.waiter.deblockle("takeback", at=t.channel),
    "board": lambda w, t, e: t.mover.deblockle("board", at=t.channel),
    "challenge": lambda w, t, e: w.cy.challenge(w.bob),
    "open": lambda w, t, e: w.cy.deblockle("open"),
    "computer": lambda w, t, e: w.cy.deblockle("computer", first="me"),
    "learn": lambda w, t, e: w.cy.deblockle("learn"),
    "puzzle": lambda w, t, e: w.cy.deblockle("puzzle"),
    "preferences": lambda w, t, e: w.cy.deblockle("preferences", language="en"),
    "create": lambda w, t, e: command(w.cy, "create", name="Two", format="arena"),
    "join": lambda w, t, e: w.cy.press(e.card, "Join"),
    "start": lambda w, t, e: command(w.ada, "start"),
    "withdraw": lambda w, t, e: command(w.bob, "withdraw"),
    "call-off": lambda w, t, e: w.admin().manage("call-off", game=1),
    "clock": lambda w, t, e: w.admin().manage("clock", clock="1 hour"),
}


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("action", ACTIONS)
async def test_nothing_has_changed_is_said_only_if_nothing_has(world, monkeypatch, action, number):
    table, event = await world.table(), await Event.open(world, "swiss", 2)
    await table.move()
    before, told = await world.dump(), len(world.env.http_requests)
    with monkeypatch.context() as patch:
        failed = fail_commit(world, patch, number)
        await ACTIONS[action](world, table, event)
    said = str([request.json for request in world.env.http_requests[told:]])
    assert failed or number > 1
    assert ("Nothing has changed" in said) == (await world.dump() == before)


@pytest.mark.parametrize(
    ("code", "is_uncertain"),
    [("SQLITE_IOERR_FSYNC", True), ("SQLITE_IOERR_WRITE", False), ("SQLITE_FULL", False)],
)
async def test_a_commit_that_fails_in_its_sync_may_have_been_kept(code, is_uncertain):
    class FailingDisk:
        async def execute_fetchall(self, sql, values):
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = getattr(sqlite3, code)
            raise error

    with pytest.raises(UnavailableError) as raised:
        await _execute(FailingDisk(), "COMMIT", {})
    assert isinstance(raised.value, UncertainError) is is_uncertain


async def test_a_move_whose_commit_is_in_doubt_is_not_called_unsaved(world, monkeypatch):
    table, transaction = await world.table(), world.bot.db.transaction

    @asynccontextmanager
    async def kept_but_failing(*lock, **options):
        async with transaction(*lock, **options) as sql:
            yield sql
        raise UncertainError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(world.bot.db, "transaction", kept_but_failing)
        assert "may not have been saved" in (await table.move()).text
    await world.wait(20)
    assert table.board.file_name == "game-1-1.png"


async def test_a_saved_change_whose_answer_is_lost_is_not_asked_for_again(world):
    world.env.inject_error("POST", "/interactions/*", status=503)
    assert "That went through" in (await world.ada.deblockle("preferences", pings=False)).text


async def test_a_move_is_played_on_a_board_whose_arrival_was_not_recorded(world, monkeypatch):
    table, record_arrival = await world.against_computer(first="me"), outbox.record_arrival

    async def unless_the_computers(services, row, then):
        if row.fields[4] == 2:
            raise UnavailableError("locked")
        await record_arrival(services, row, then)

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "record_arrival", unless_the_computers)
        await table.move()
    assert (table.board.file_name, table.game.lacks_board) == ("game-1-2.png", True)
    move = quiet_move(table.game.position, world.rng)
    assert f"played **{move}**" in (await table.move(move)).text


@pytest.mark.parametrize(
    "damage",
    ["games SET position = 's1CH/e7CL gold'", "games SET start = ''", "moves SET move = 'a1a2a3'"],
)
async def test_damage_is_not_the_players_mistake(world, caplog, damage):
    table = await world.table(start=LONE)
    await table.move()
    async with world.bot.db.transaction() as sql:
        await sql(f"UPDATE {damage}")
    assert "is damaged" in (await world.ada.deblockle("export", game=1)).text
    assert "DamagedError" in caplog.text
    caplog.clear()
