import pytest

from bot.store.backends.sqlite import SqliteDatabase


async def test_a_move_on_a_read_only_file_is_not_saved_and_play_goes_on_afterwards(world):
    if not isinstance(world.bot.db, SqliteDatabase):
        pytest.skip("only a file can be read-only")
    table = await world.table(start="b2CH/e7CL gold")
    # The error that a read-only file gives. Changing its mode would not affect an open one.
    await world.bot.db._write("PRAGMA query_only = ON")
    refusal = await table.move("b2 left")
    assert (refusal.private, "**not** saved" in refusal.text) == (True, True)
    await world.wait(60)
    await world.bot.db._write("PRAGMA query_only = OFF")
    assert not (await table.move("b2 left")).private
    assert table.game.move_count == 1
