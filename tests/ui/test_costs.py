"""What a command costs the database, counted in statements and in SQLite's steps, never timed."""

import re
import sqlite3
import threading
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial

import pytest

from bot.model.clock import HOUR
from bot.model.place import DIRECT_MESSAGES
from bot.play.scheduling.runner import Runner
from tests.support.event import Event
from tests.support.outside import Outside
from tests.ui.test_admission import fates, preferences
from tests.ui.test_anywhere import begin, tap

LONE = "b2CH/e7CL gold"
# Of the rows that are stored with SQL, whose ids are far below the simulator's.
FIRST_ID, STRANGERS = 10**6, 1000

_TRANSACTION_CONTROL = ("BEGIN", "COMMIT", "SAVEPOINT", "RELEASE")
_connect = sqlite3.connect


@dataclass
class Statement:
    sql: str
    thread: threading.Thread
    steps: int = 0


class Meter:
    """Watches every SQLite connection that the bot opens."""

    def __init__(self):
        self._statements = []

    def connect(self, *arguments, **options):
        connection, running = _connect(*arguments, **options), None

        def on_statement(sql):
            nonlocal running
            running = Statement(" ".join(sql.split()), threading.current_thread())
            self._statements.append(running)

        def on_step():
            if running:
                running.steps += 1

        connection.set_trace_callback(on_statement)
        connection.set_progress_handler(on_step, 1)
        return connection

    @contextmanager
    def watching(self):
        """Gives a list that afterwards holds what ran, but for transaction control."""
        first, ran = len(self._statements), []
        yield ran
        ran += [s for s in self._statements[first:] if not s.sql.startswith(_TRANSACTION_CONTROL)]
        assert ran, "the meter saw nothing"


@pytest.fixture
def meter(monkeypatch, database_url):
    """Name it before `world`, whose connections it must see opened."""
    if not database_url.startswith("sqlite"):
        pytest.skip("only SQLite's statements and steps are counted")
    monkeypatch.setattr(sqlite3, "connect", (meter := Meter()).connect)
    return meter


def listing(statements):
    return "\n".join(f"{each.steps:>7} {each.sql}" for each in statements)


def assert_flat(before, after):
    """Each maps an action's name to its statements. An index's end takes a few steps to find."""
    grown = []
    for name, ran in after.items():
        few, many = (sum(each.steps for each in side) for side in (before[name], ran))
        if many > 1.2 * few:
            dearest = max(ran, key=lambda each: each.steps)
            grown.append(f"{name}: {few} steps became {many}\n{listing([dearest])}")
    assert not grown, "\n".join(grown)


def store_copies(world, table, numbers, where, **changes):
    """Copy the first row that matches, once for each `n` of a range. Each change is SQL."""
    with closing(_connect(world.url.removeprefix("sqlite:///"))) as connection, connection:
        columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        connection.execute(f"""
            WITH RECURSIVE counted(n) AS (
                SELECT {numbers.start} UNION ALL SELECT n + 1 FROM counted LIMIT {len(numbers)}
            )
            INSERT INTO {table} SELECT {", ".join(str(changes.get(c, c)) for c in columns)}
            FROM (SELECT * FROM {table} WHERE {where} LIMIT 1), counted
        """)
        assert connection.total_changes == len(numbers)


def store_strangers(world, server_id, count):
    where = f"server_id = {server_id}"
    store_copies(world, "members", range(count), where, user_id=f"{FIRST_ID} + n")


def store_strangers_games(world, game, numbers):
    """Copy a game with its challenge and a move, each time to a thread or a DM of its own."""
    copy, id_ = partial(store_copies, world, numbers=numbers), f"{FIRST_ID} + n"
    gold, blue = (f"{FIRST_ID} + (n + {offset}) % {STRANGERS}" for offset in (0, 1))
    challenge = {"id": id_, "message_id": id_, "challenger_id": gold, "opponent_id": blue}
    own_channel = {"channel_id": id_} if game.place.is_dm else {}
    copy("challenges", where=f"id = {game.challenge_id}", **challenge, **own_channel)
    ids = dict.fromkeys(("id", "number", "channel_id", "challenge_id"), id_)
    copy("games", where=f"id = {game.id}", **ids, gold_id=gold, blue_id=blue, archive_at="NULL")
    copy("moves", where="TRUE", game_id=id_)
    if game.outcome and not game.unrated:
        copy("rating_changes", where=f"game_id = {game.id}", game_id=id_)


# The statements of a move


async def in_a_server(world):
    return await world.table(start=LONE)


async def in_a_dm_against_the_computer(world):
    return await begin(Outside(world, "bot dm", world.ada), "beginner", start=LONE)


async def typed(table):
    return partial(table.gold.move, "b2 left", table.channel)


async def tapped(table):
    """The press that plays the move. The one before it only shows a preview."""
    return partial(table.gold.press, await table.gold.press(table.board, "b2 ←"), "a2")


@pytest.mark.parametrize("seconds_of_thought", [1, 2 * HOUR + 1])
@pytest.mark.parametrize("way", [typed, tapped])
@pytest.mark.parametrize("place", [in_a_server, in_a_dm_against_the_computer])
async def test_a_move_runs_nine_statements_at_most_and_loads_its_game_once(
    meter, world, monkeypatch, place, way, seconds_of_thought
):
    # The computer never replies, since its move would be counted with Ada's.
    monkeypatch.setattr(Runner, "start_now", lambda *_: None)
    table = await place(world)
    await world.wait(seconds_of_thought)
    play = await way(table)
    with meter.watching() as ran:
        await play()
    game, board = await table.refresh(), world.messages(table.channel)[-1]
    assert (game.move_count, game.board_id) == (1, board.id)
    assert "Ada played **b2 left stop**" in board.text

    loads = [each for each in ran if re.match(r"SELECT (g\.)?\*.* FROM games\b", each.sql)]
    assert len(ran) <= 9, listing(ran)
    assert len(loads) == 1, listing(ran)


async def test_no_statement_runs_on_the_event_loops_thread(meter, world):
    with meter.watching() as ran:
        await world.restart()
        await (await world.table()).lose(world.bob)
        for name in ("history", "profile", "leaderboard"):
            await world.ada.deblockle(name)
        await world.wait(60)
    assert listing(each for each in ran if each.thread is threading.current_thread()) == ""


# Other people's rows


async def each_commands_statements(meter, table, pair):
    """Gold is to move, before and after. `pair` is Ada and Cy, where she can challenge him."""
    ada, (asker, cy), costs = table.gold, pair, {}
    for name in ("board", "history", "games", "profile"):
        with meter.watching() as costs[name]:
            answer = await ada.deblockle(name, table.channel)
        assert re.search("Bob|lost", answer.text), answer
    with meter.watching() as costs["challenge"]:
        challenge = await asker.challenge(cy)
    with meter.watching() as costs["cancel"]:
        await asker.press(challenge, "Cancel")
    moves_before = table.game.move_count
    with meter.watching() as costs["typed move"]:
        await table.move()
    with meter.watching() as costs["tapped move"]:
        await tap(table)
    assert (await table.refresh()).move_count == moves_before + 2
    return costs


@pytest.mark.parametrize("in_dms", [False, True], ids=["in a server", "in DMs"])
@pytest.mark.parametrize("theirs", ["finished", "running"])
async def test_no_command_costs_more_beside_20_000_games_of_other_people(
    meter, world, in_dms, theirs
):
    if in_dms:
        new_table = partial(begin, Outside(world, "dm", world.ada, world.bob))
        pair = Outside(world, "dm", world.ada, world.cy).people
    else:
        new_table, pair = world.table, (world.ada, world.cy)
    finished = await new_table(first="me")
    await tap(finished)
    await tap(finished)
    await finished.resign(finished.gold)
    table = await new_table(first="me")
    store_strangers(world, table.game.place.server_id, STRANGERS)
    # `games` lists the server's latest running games, so that list is filled beforehand.
    copied, at_first = (table.game, 40) if theirs == "running" else (finished.game, 0)
    store_strangers_games(world, copied, range(at_first))
    before = await each_commands_statements(meter, table, pair)
    store_strangers_games(world, copied, range(at_first, 20_000))
    after = await each_commands_statements(meter, table, pair)
    assert_flat(before, after)


async def test_writing_in_a_dm_costs_no_more_beside_100_000_members_of_dms(meter, world):
    async def play_a_game(*names):
        with meter.watching() as ran:
            table = await begin(Outside(world, "dm", *map(world.join, names)), start=LONE)
            await table.move("b2 left")
            await table.resign(table.gold)
        assert table.game.outcome
        return {"a game": ran}

    before = await play_a_game("Di", "Ed")
    store_strangers(world, DIRECT_MESSAGES, 100_000)
    assert_flat(before, await play_a_game("Flo", "Gus"))


async def test_a_game_ending_in_an_arena_of_10_000_pairings_loads_them_once_at_most(meter, world):
    count = 10_000
    event = await Event.start(world, "arena", 2, minutes=60, clock="1 hour")
    [table] = await event.tables()
    played = {"game_id": "NULL", "winner": "'gold'", "how": "'resigned'", "ended_at": 1}
    store_copies(world, "pairings", range(2, count + 2), "TRUE", number="n", round="n", **played)
    # The bot must not go on with the pairings that it remembers.
    await world.query("UPDATE tournaments SET pairings_stamp = 1")
    with meter.watching() as ran:
        await table.resign(world.bob)
    assert await world.query("SELECT COUNT(*) FROM pairings") == [(count + 2,)], "the next began"
    loads = [each for each in ran if "pairings" in each.sql and each.steps >= count]
    assert len(loads) <= 1, listing(loads)


# Strangers' DMs


def strangers_dm(world, name):
    return Outside(world, "bot dm", world.join(name))


async def test_floods_in_some_dms_leave_room_for_a_strangers(world):
    """Together they take more than one server may, so DMs cannot be sharing a server's room."""
    *flooders, stranger = [strangers_dm(world, f"Member {n}").people[0] for n in range(6)]
    flood = [preferences(person, pings=True) for person in flooders for _ in range(10)]
    *theirs, ours = await fates(world, *flood, preferences(stranger, pings=True))
    assert (theirs.count("served"), theirs.count("busy"), ours) == (40, 10, "served")


async def two_dm_games(world):
    dms = [Outside(world, "dm", *map(world.join, pair)) for pair in ("AB", "CD")]
    return [await begin(dm, start=LONE) for dm in dms]


async def test_moves_in_two_dms_ask_for_different_locks(world, monkeypatch):
    """SQLite has one writer whatever is asked for, so this is all that it can show."""
    tables, transaction, asked = await two_dm_games(world), world.bot.db.transaction, []

    def noting(lock=None, **options):
        asked[-1].add(lock)
        return transaction(lock, **options)

    monkeypatch.setattr(world.bot.db, "transaction", noting)
    for table in tables:
        asked.append(set())
        await table.move("b2 left")
    [one], [other] = asked
    assert one != other
    assert all([one.key, other.key]), "a lock with no key is the whole shard's"


async def test_a_held_lock_of_one_dm_does_not_hold_up_a_move_in_another(world):
    if world.url.startswith("sqlite"):
        pytest.skip("SQLite has one lock for everything")
    held, free = await two_dm_games(world)
    async with world.bot.services.transaction(held.game.place):
        await free.move("b2 left")
        assert (free.game.move_count, free.game.board_id) == (1, free.board.id)
