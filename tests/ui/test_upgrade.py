"""A database and the messages that commit 37e23d6 left, taken over by the present bot.

`tests/support/write_upgrade.py` made them, and says what is in them.
"""

import json
import re
import shutil
from types import SimpleNamespace

import pytest

from bot.model.clock import DAY, MINUTE
from tests.support import simulator
from tests.support.event import BREAK, command
from tests.support.snapshot import DATABASE, MESSAGES, Stage
from tests.support.tactics import racing_move
from tests.support.world import Table

SAVED = json.loads(MESSAGES.read_text("utf-8"))
OLD = {message["id"] for message in SAVED["messages"]}
# Longer than the live game and the Swiss's first moves have left, and shorter than a lesson lasts.
DOWNTIME = 20 * MINUTE
# An outage counts from the last heartbeat, so a player may gain this many seconds.
HEARTBEAT = 15

# The games' numbers in the server.
REVIEWED, DRAW_OFFERED, MOVED, TAKEN_BACK, LIVE = 1, 4, 5, 6, 7
SWISS_WITHOUT_THREAD, SWISS_IN_THREAD, WITHOUT_THREAD = 8, 9, 10


@pytest.fixture
def database_url(tmp_path):
    """The data is SQLite's. This database only serves until the stage is set."""
    return f"sqlite:///{tmp_path}/empty.db"


@pytest.fixture
async def stage(world, tmp_path):
    """The present bot has just started on the old one's database."""
    stage = Stage(world)
    await world.env.settle()
    stage.restore(SAVED)
    world.url = f"sqlite:///{shutil.copy(DATABASE, tmp_path / 'old.db')}"
    await world.restart(SAVED["stopped_at"] - world.env.now().timestamp() + DOWNTIME)
    yield stage
    assert [code for dm in stage.dms for code in dm.refused] == []


async def table_of(stage, id_):
    table = Table(stage.world, None, None, None, SimpleNamespace(id=id_))
    game = await table.refresh()
    names = {person.id: name for name, person in stage.people.items()}
    table.gold, table.blue = (
        stage.person(names[player.id], game.place.channel_id) for player in (game.gold, game.blue)
    )
    return table


async def numbered(stage, number):
    query = "SELECT id FROM games WHERE server_id = :server AND number = :number"
    [(id_,)] = await stage.world.query(query, server=stage.world.server.id, number=number)
    return await table_of(stage, id_)


async def running(stage):
    rows = await stage.world.query("SELECT id FROM games WHERE ended_at IS NULL ORDER BY number")
    return [await table_of(stage, id_) for (id_,) in rows]


def old_message(stage, words):
    [found] = [each for each in stage.messages() if each.id in OLD and words in each.text]
    return found


def news_in(world, channel):
    """What has been posted since the upgrade, but for Discord's line about each new thread."""
    new = [each for each in world.messages(channel) if each.id not in OLD]
    return [each for each in new if not re.match(r"Game \d+: ", each.text)]


async def race_to_the_end(table):
    """By tapping, which is all that the guest in a DM can do. Gold plays to win."""
    while not table.game.outcome:
        position = table.game.position
        quiet = [move for move in position.legal_moves() if not move.scores]
        is_racing = table.mover is table.gold or not quiet
        move = racing_move(position) if is_racing else table.world.rng.choice(quiet)
        before = table.game.move_count
        await table.mover.tap(table.board, move)
        assert (await table.refresh()).move_count == before + 1
    assert "wins" in table.board.text


@pytest.mark.parametrize("restarts", [0, 2])
async def test_what_was_undelivered_arrives_once_and_in_order(world, stage, restarts):
    for _ in range(restarts):
        await world.restart()
        await world.wait(5)
    await world.wait(2 * MINUTE)
    expected = {
        LIVE: ["time has been given back"],
        SWISS_IN_THREAD: ["time has been given back"],
        MOVED: ["Lu played **b2 left stop**"],
        TAKEN_BACK: ["Taken back", "Ned played **b2 up slide right**"],
        SWISS_WITHOUT_THREAD: ["Game 8 begins"],
        WITHOUT_THREAD: ["Game 10 begins"],
    }
    for number in range(1, 11):
        table, words = await numbered(stage, number), expected.get(number, [])
        news = news_in(world, table.channel)
        assert (table.channel.is_thread, len(news)) == (True, len(words)), (number, news)
        assert all(each.file and part in each.text for each, part in zip(news, words, strict=True))
        assert not news or news[-1].tips
    assert len(stage.threads) == 10

    taken_back, _ = news_in(world, (await numbered(stage, TAKEN_BACK)).channel)
    assert re.search("Ned: .*b2 left stop.*\n.*Oz: .*e7 down slide left", taken_back.text)
    [notice] = news_in(world, stage.cup)
    assert "Round 2 of **Cup**" in notice.text
    card = old_message(stage, "Swiss · 3 rounds")
    assert "**Round 2 of 3**" in card.text
    for number in (SWISS_WITHOUT_THREAD, SWISS_IN_THREAD):
        assert f"/{(await numbered(stage, number)).channel.id})" in card.text
    assert news_in(world, world.channel) + news_in(world, stage.club) == []


async def test_the_held_board_of_a_dm_comes_with_the_next_press_and_once(world, stage):
    await world.wait(2 * MINUTE)
    assert [news_in(world, dm.channel) for dm in stage.dms] == [[], []]
    for dm in stage.dms:
        card, *_ = dm.messages()
        for _ in range(2):
            await dm.people[1].press(card, "Refresh")
    nothing, [board] = [news_in(world, dm.channel) for dm in stage.dms]
    assert (nothing, "Ada played **b2 left stop**" in board.text) == ([], True)


@pytest.mark.parametrize("order", [list, reversed], ids=["first to last", "last to first"])
async def test_every_stored_control_gets_a_proper_answer(world, stage, order):
    """A press may make the next ones stale, which they must say."""
    await world.wait(MINUTE)
    movers = {table.channel.id: table.mover.name for table in await running(stage)}
    messages = {each.id: each for each in stage.messages()}
    presses = [
        (saved, id_) for saved in SAVED["messages"] for row in saved["controls"] for id_ in row
    ]
    for saved, id_ in order(presses):
        channel_id, message = saved["channel_id"], messages[saved["id"]]
        usual = {world.channel.id: "Cy", stage.cup.id: "Di"}.get(channel_id, "Ada")
        person = stage.person(saved["only_for"] or movers.get(channel_id, usual), channel_id)
        if not message.exists:
            # A preview goes when its move is played, so another private screen stands in.
            here = simulator.channel_handle(world.env, world.server, channel_id)
            message = await person.deblockle("help", here)
        before = {(each.id, each.text, each.file) for each in stage.messages()}
        await person.forge(message, id_)
        said = [m.text for m in stage.messages() if (m.id, m.text, m.file) not in before]
        assert not re.search("no longer works|went wrong|try again in a", " ".join(said)), id_
    assert len(presses) > 100


@pytest.mark.parametrize(
    ("who", "words", "label", "says"),
    [
        ("Cy", "challenges you", "Accept", "Game 11 begins"),
        ("Cy", "challenges you", "Decline", "**Cy** declined"),
        ("Bob", "challenges you", "Cancel", "**Bob** cancelled"),
        ("Kit", "offers you a draw", "Accept the draw", "by agreement"),
        ("Kit", "offers you a draw", "Decline", "Kit declined"),
        ("Kit", "Tipping **e7 down**", "a6", "Kit played **e7 down slide left**"),
        ("Jo", "Resign game 4?", "Resign", "Jo resigned"),
        ("Cy", "Lesson 1 of 8", "d4 ←", "Tipping **d4 left**"),
        ("Cy", "Bob played **d3 down star**", "Review", "The turning point was move 1"),
        ("Ada", "Find a better move", "Show the answer", "Better was **d5 up star**"),
        ("Cy", "Can you find how?", "Solve", "**Win in 4**"),
        ("Di", "Round 1 of [Cup]", "Standings", "**Round 2 of 3**"),
    ],
)
async def test_what_was_left_open_is_answered_by_its_buttons(stage, who, words, label, says):
    await stage.world.wait(MINUTE)
    before = {(each.id, each.text) for each in stage.messages()}
    await stage.person(who).press(old_message(stage, words), label)
    said = [each.text for each in stage.messages() if (each.id, each.text) not in before]
    assert any(says in text for text in said), said


async def test_the_open_lesson_and_puzzle_take_typed_answers(world, stage):
    assert "The Stop is on top" in (await world.cy.move("d4 left")).text
    assert "works" in (await world.bob.move("e3 down")).text


async def test_the_offer_lapses_and_the_challenge_expires_on_their_old_messages(world, stage):
    offer, challenge = old_message(stage, "offers you a draw"), old_message(stage, "challenges you")
    await (await numbered(stage, DRAW_OFFERED)).move()
    await world.wait(DAY)
    assert ("the game has moved on" in offer.text, offer.labels) == (True, [])
    assert ("It has expired" in challenge.text, challenge.labels) == (True, [])


async def test_the_live_game_keeps_its_time(world, stage):
    table, left = await numbered(stage, LIVE), SAVED["seconds_left"]
    await world.wait(MINUTE)
    board = await table.move()
    clocks = re.search(r"🟨 (\d):(\d\d) · 🟦 <t:(\d+)", board.text)
    minutes, seconds, deadline = map(int, clocks.groups())
    assert 0 <= 60 * minutes + seconds - (left["gold"] - MINUTE + 5) <= HEARTBEAT
    assert deadline == int(world.env.now().timestamp()) + left["blue"]


async def test_the_live_game_is_still_lost_on_time(world, stage):
    table = await numbered(stage, LIVE)
    await world.wait(SAVED["seconds_left"]["gold"] - 1)
    assert not (await table.refresh()).outcome
    await world.wait(HEARTBEAT + 3)
    assert f"<@{table.gold.id}> ran out of time" in table.board.text


async def test_every_game_and_the_swiss_are_played_to_their_end(world, stage):
    await world.wait(MINUTE)
    await stage.dms[1].people[1].press(stage.dms[1].messages()[0], "Refresh")
    for count in (9, 2):
        tables = await running(stage)
        assert len(tables) == count
        for table in tables:
            await race_to_the_end(table)
        await world.wait(BREAK)
    assert await running(stage) == []
    card, podium = [each for each in world.messages(stage.cup) if "It is over" in each.text]
    assert (card.id in OLD, "🥇" in podium.text) == (True, True)
    exported = await command(world.ada, "export", at=stage.cup)
    games = exported.files["games.csv"].decode("utf-8-sig").splitlines()[1:]
    assert [line[0] for line in games] == list("112233")
    assert games[0].startswith("1,2,Di,Flo,gold")


@pytest.mark.parametrize("number", [SWISS_WITHOUT_THREAD, SWISS_IN_THREAD, LIVE])
async def test_only_the_tournaments_games_allow_no_takeback(world, stage, number):
    await world.wait(MINUTE)
    table = await numbered(stage, number)
    await table.move()
    await table.move()
    answer = await table.gold.deblockle("takeback", at=table.channel)
    is_allowed = number == LIVE
    assert ("asks to take back" if is_allowed else "no take-backs") in answer.text
    assert ("Take back" in table.board.labels) == is_allowed


async def test_the_club_still_gets_its_puzzle_each_day(world, stage):
    for days in (1, 2):
        await world.wait(DAY)
        assert [each.labels for each in news_in(world, stage.club)] == [["Solve"]] * days
    assert "Win in" in (await world.ada.press(world.messages(stage.club)[-1], "Solve")).text


async def test_the_finished_game_is_still_for_everyone_to_see(world, stage):
    assert "Game 1: lost to Bob" in (await world.cy.deblockle("history", member=world.ada)).text
    assert b"d3 down star" in (await world.cy.deblockle("export", game=REVIEWED)).file
