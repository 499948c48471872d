"""Databases that each earlier format wrote. `tests/support/write_sample.py` makes them."""

import shutil
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.model import Member
from bot.model.clock import DAY
from bot.store import games, servers, standings
from bot.store.schema import FORMAT_VERSION
from tests.engine.reference import DATA
from tests.support import simulator
from tests.support.world import Table, World
from tests.support.write_sample import MORE_MEMBERS

# What a migration turns into something else. The other tests here, and test_upgrade, play on them.
CONVERTED = {
    "games": {
        "alarm",
        "alarm_at",
        "deadline",
        "awaiting_board",
        "rated_in",
        "tournament_id",
        "terms",
    },
    "servers": {"club_channel_id", "club_since", "club_due_at"},
    "members": {
        f"exercise_{each}" for each in ("kind", "number", "step", "done", "channel_id", "until")
    },
    "standings": {"provisional", "listed_rating"},
    "tournaments": {"reminded_at"},
}


def contents(path, like=None):
    """Every row of every table, or just of the tables and columns that `like` has."""
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as connection:
        if like is None:
            query = "SELECT name FROM sqlite_master WHERE type = 'table'"
            tables = {name for (name,) in connection.execute(query)} - {
                "deblockle_format",
                "posts",
                "notices",
            }
            info = "SELECT name FROM pragma_table_info(?)"
            like = [
                (
                    t,
                    tuple(
                        c for (c,) in connection.execute(info, [t]) if c not in CONVERTED.get(t, ())
                    ),
                )
                for t in tables
            ]
        return {
            (table, columns): set(connection.execute(f"SELECT {', '.join(columns)} FROM {table}"))
            for table, columns in like
        }


@pytest.fixture(params=range(1, FORMAT_VERSION + 1), ids="format {}".format)
def sample(request, tmp_path):
    return shutil.copy(DATA / f"format-{request.param}.db", tmp_path / "sample.db")


@pytest.fixture
async def reopened(sample):
    world = World(f"sqlite:///{sample}")
    await world.start(MORE_MEMBERS)
    yield world
    await world.stop()
    world.env.raise_errors()


async def test_an_old_database_opens_whole(sample):
    before = contents(sample)
    world = World(f"sqlite:///{sample}")
    await world.bot.db.open()
    version = await world.query("SELECT version FROM deblockle_format")
    await world.bot.db.close()
    assert contents(sample, like=before) == before
    assert sum(map(len, before.values())) > 50
    assert version == [(FORMAT_VERSION,)]


async def test_its_members_are_listed_where_todays_rule_puts_them(reopened):
    sql = reopened.bot.db.read
    rows = await reopened.query("SELECT server_id, user_id, listed_rating FROM standings")
    assert len(rows) >= 2
    for server_id, user_id, listed in rows:
        standing = await standings.get(sql, await servers.get(sql, server_id), Member(user_id, ""))
        assert listed == standing.listed_rating


async def test_its_ratings_stand_and_its_games_are_played_to_their_end(reopened):
    world = reopened
    people = {person.id: person for person in world.members}
    assert "1W 1L 0D" in (await world.ada.deblockle("leaderboard")).text
    await world.wait(200)
    assert any("b2 left stop" in message.text for message in world.messages()), "the waiting board"

    [(waiting, opponent)] = await world.query(
        "SELECT id, opponent_id FROM challenges WHERE state = 'waiting'"
    )
    await world.admin().manage("threads", enabled=False)
    await people[opponent].forge(world.messages()[0], f"accept:{waiting}")

    async with world.bot.db.transaction() as sql:
        await sql("DELETE FROM prompts")  # Or each move would be asked about, beside a puzzle.
        await sql("UPDATE preferences SET away_until = 0")  # Or a move would get a second answer.
    running = await games.running_in(world.bot.db.read, world.channel.id)
    assert len(running) >= 4
    for game in running:
        table = Table(world, people[game.gold.id], people.get(game.blue.id), None, game)
        while table.game.placing:
            await table.mover.deblockle("board")
            await table.mover.press(table.board, "Place the rest for me")
            await table.refresh()
        await table.gold.deblockle("board")  # The sample's last board is from a later time.
        await table.play_until_won_by(table.gold)
    assert await games.running_in(world.bot.db.read, world.channel.id) == []
    simulator.audit(world.env)


@pytest.mark.parametrize("sample", [1], indirect=True)
async def test_games_stored_without_a_clock_keep_none(reopened):
    world = reopened
    board = await world.ada.deblockle("board")
    table = await Table.of(world, world.ada, world.bob, None)
    assert "<t:" not in board.text + (await table.move()).text
    await world.wait(60 * DAY)
    assert not (await table.refresh()).outcome
    assert "Claim the win" not in table.board.labels


@pytest.mark.parametrize("sample", [3], indirect=True)
async def test_a_server_that_was_taken_for_removed_while_it_played_gets_its_30_days(sample):
    with closing(sqlite3.connect(sample)) as connection, connection:
        connection.execute("UPDATE servers SET left_at = 1000, paused_at = 1000")
        [(last_move,)] = connection.execute("SELECT MAX(request_id) FROM moves")
    world = World(f"sqlite:///{sample}")
    await world.bot.db.open()
    left_at = await world.query("SELECT left_at FROM servers")
    await world.bot.db.close()
    assert left_at == [(int(discord.utils.snowflake_time(last_move).timestamp()),)]


@pytest.mark.parametrize("sample", [8], indirect=True)
async def test_a_finished_tournament_keeps_its_ranking_and_a_long_idle_leader_drops(sample):
    with closing(sqlite3.connect(sample)) as connection, connection:
        [(leader,)] = connection.execute(
            "SELECT user_id FROM standings ORDER BY listed_rating DESC LIMIT 1"
        )
        earlier = "UPDATE games SET ended_at = ended_at - ? WHERE ? IN (gold_id, blue_id)"
        connection.execute(earlier, [91 * DAY, leader])
    world = World(f"sqlite:///{sample}")
    await world.bot.db.open()
    listed = await world.query("SELECT user_id, is_idle FROM standings ORDER BY listed_rating DESC")
    ranking = await world.query("SELECT phase, old_ranking, series_id = id FROM tournaments")
    points = await world.query("SELECT points FROM entrants ORDER BY points")
    await world.bot.db.close()
    assert (listed[0][1], dict(listed)[leader]) == (0, 1)
    assert (ranking, points) == ([("finished", 1, 1)], [(0,), (1,)])
