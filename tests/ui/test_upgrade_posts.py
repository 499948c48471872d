"""Each kind of post and notice that commit 37e23d6 could leave undelivered arrives after all.

test_upgrade.py has threads, starts, moves, take-backs, cards and rounds. For each other kind, one
row is added to its database, as that commit would have written it.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.model.clock import DAY, MINUTE
from tests.support.snapshot import DATABASE, Stage
from tests.ui.test_upgrade import DRAW_OFFERED, OLD, REVIEWED, SAVED

STOPPED_AT = int(SAVED["stopped_at"])
TODAY = datetime.fromtimestamp(STOPPED_AT, UTC).toordinal()

JOS_GAME = f"server_id <> 0 AND number = {DRAW_OFFERED}"
FINISHED_GAME = f"server_id <> 0 AND number = {REVIEWED}"


@pytest.fixture
def database_url(tmp_path):
    """The data is SQLite's. This database only serves until the upgrade."""
    return f"sqlite:///{tmp_path}/empty.db"


@pytest.fixture
def upgrade(world, tmp_path):
    """Starts the bot on the old database, in which nothing is undelivered but what the SQL adds."""

    async def start(*statements):
        path = shutil.copy(DATABASE, tmp_path / "old.db")
        with closing(sqlite3.connect(path)) as connection, connection:
            for sql in ("DELETE FROM posts", "DELETE FROM notices", *statements):
                connection.execute(sql)
        stage = Stage(world)
        await world.env.settle()
        stage.restore(SAVED)
        world.url = f"sqlite:///{path}"
        await world.restart(STOPPED_AT - world.env.now().timestamp() + 1)
        await world.wait(10)
        assert await world.query("SELECT * FROM outbox") == []
        return stage

    return start


def post(news, game=JOS_GAME, side="NULL", undone="''"):
    return f"""
        INSERT INTO posts (game_id, serial, news, side, revision, move_count, position, placed,
            undone, nonce, attempts, due_at)
        SELECT id, 1, '{news}', {side}, revision, move_count, position, placed, {undone}, '', 0,
            {STOPPED_AT}
        FROM games WHERE {game}
    """


def notice(topic, numbers):
    """For the tournament's channel. In `numbers`, T stands for the tournament's id."""
    return f"""
        INSERT INTO notices (id, server_id, channel_id, topic, numbers, serial, attempts, due_at)
        SELECT id + 1, server_id, channel_id, '{topic}', REPLACE('{numbers}', 'T', id), 1, 0,
            {STOPPED_AT}
        FROM tournaments
    """


def change(columns):
    return f"UPDATE games SET {columns} WHERE {JOS_GAME}"


def new_messages(stage):
    return [each for each in stage.messages() if each.id not in OLD]


NO_MOVES = f"DELETE FROM moves WHERE game_id IN (SELECT id FROM games WHERE {JOS_GAME})"
AT_THE_START = "move_count = 0, position = start, has_offer = 0"
RUNNING_OUT = change(
    f"deadline = {STOPPED_AT + DAY // 4}, alarm = 'offer_claim', alarm_at = deadline"
)
RUN_OUT = change(f"deadline = {STOPPED_AT - 1}, alarm = 'close', alarm_at = {STOPPED_AT + DAY}")
STOPPED = change(f"deadline = {STOPPED_AT + DAY}, alarm = 'close', alarm_at = {STOPPED_AT + DAY}")
TAKEBACK = "UPDATE offers SET kind = 'takeback' WHERE kind = 'draw'"
ONE_MOVE = "'b2CH/e7CL gold' || CHAR(9) || 'b2 left stop'"
RESIGNED = change(
    f"ending = 'resigned', winner = 'blue', ended_at = {STOPPED_AT}, "
    "deadline = NULL, alarm = NULL, alarm_at = NULL"
)
ABOUT_TO_BEGIN = f"""
    UPDATE tournaments SET phase = 'open', started_at = NULL, reminded_at = {STOPPED_AT},
        starts_at = {STOPPED_AT + 4 * MINUTE}, due_at = {STOPPED_AT + 4 * MINUTE}
"""

# For each kind: a pattern for its message, and the statements that leave it undelivered.
POSTS = {
    "end": ("Jo resigned", RESIGNED, post("end", side="'gold'")),
    "again": ("Kit to move", post("again", side="'blue'")),
    "placed": (
        "Jo has placed the opponent's blocks",
        NO_MOVES,
        change(f"{AT_THE_START}, placed = 1"),
        post("placed", side="'gold'"),
    ),
    "set_up": (
        "All blocks are placed",
        NO_MOVES,
        change(AT_THE_START),
        post("set_up", side="'gold'"),
    ),
    "moved": ("Kit has brought your game here", post("moved", side="'blue'")),
    "more_time": ("Jo has given Kit 1 day more", post("more_time", side="'gold'")),
    "resumed": ("The clock stood still", STOPPED, post("resumed", undone="NULL")),
    "reminder": ("Your opponent is waiting", RUNNING_OUT, post("reminder")),
    "time_up": ("Kit is out of time", RUN_OUT, post("time_up")),
    "draw": ("Jo.* offers you a draw", post("draw", side="'gold'")),
    "takeback": (
        "(?s)asks to take back.*b2 left stop",
        TAKEBACK,
        post("takeback", side="'gold'", undone=ONE_MOVE),
    ),
}

NOTICES = {
    "soon": (r"begins <t:\d+:R>.\n<@\d+> <@\d+>$", ABOUT_TO_BEGIN, notice("soon", "T 2")),
    "paused": (
        "Ed made no first move",
        "UPDATE entrants SET status = 'paused' WHERE seed = 2",
        notice("paused", "T 2"),
    ),
    "removed": ("Flo has been removed", notice("removed", "T 3")),
    "result_set": ("(?s)set by hand.*Game 3", notice("result_set", "T 2")),
    "ended": (
        "It is over",
        f"UPDATE tournaments SET phase = 'finished', ended_at = {STOPPED_AT}",
        notice("ended", "T"),
    ),
    "for_ratings": ("no longer counts for ..Cup", notice("for_ratings", "T")),
    "voided": ("voided game 2", notice("voided", "2")),
    "season": (
        "Season 1 is over",
        "UPDATE standings SET sigma = 1, wins = 9, provisional = 0",
        "UPDATE servers SET season = 2",
        notice("season", "1"),
    ),
    "puzzle": ("Today's puzzle", notice("puzzle", TODAY)),
    "digest": ("The week in Deblockle: 3 games", notice("digest", STOPPED_AT)),
    "welcome": ("Tip and hop", notice("welcome", "")),
}


@pytest.mark.parametrize("kind", POSTS | NOTICES)
async def test_it_is_told_once(upgrade, kind):
    words, *statements = (POSTS | NOTICES)[kind]
    [told] = new_messages(await upgrade(*statements))
    assert re.search(words, told.text), told


async def test_a_board_gets_its_new_deadline(upgrade):
    deadline = STOPPED_AT + DAY + 1234
    stage = await upgrade(change(f"deadline = {deadline}"), post("deadline", undone="NULL"))
    [(board_id, deadline)] = await stage.world.query(
        f"SELECT board_id, deadline FROM games WHERE {JOS_GAME}"
    )
    [board] = [each for each in stage.messages() if each.id == board_id]
    assert (f"<t:{deadline}:" in board.text, new_messages(stage)) == (True, [])


async def test_a_finished_games_thread_is_archived(upgrade):
    stage = await upgrade(post("archive", FINISHED_GAME))
    finished = await stage.world.query(f"SELECT channel_id FROM games WHERE {FINISHED_GAME}")
    threads = [stage.world.env.backend.get_channel(each.id) for each in stage.threads]
    assert [(each.id,) for each in threads if each.thread_metadata.archived] == finished
