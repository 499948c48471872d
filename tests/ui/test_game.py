"""Whole games, through the real bot."""

import re
from collections import Counter

import pytest

from bot.engine.board import Side, file_and_rank
from bot.ui.pictures import board_png
from tests.renderer.reading import read_tile
from tests.support import simulator
from tests.support.tactics import round_trip
from tests.support.world import Table

LONE = "b2CH/e7CL gold"
SKIP = "a2CH,c1LC/a1XT gold"
STUCK_START, STUCK_MOVE = "a1SX,f1LT/e1HT,g1CT gold", "a1 right slide right"
ECHO_START, ECHO_MOVE = "a2CH,b1CH,f4LC/a1CH gold", "f4f3f4"


async def test_a_whole_game_with_a_restart_in_the_middle(world):
    table = await world.table()
    assert "Game 1 begins" in table.board.text
    for _ in range(4):
        await world.wait(60)
        before = len(world.messages(table.channel))
        answer = await table.move()
        assert len(world.messages(table.channel)) == before + 1
        assert not answer.private
        assert answer.pings == {table.mover.id}
        for block in table.game.position.gold + table.game.position.blue:
            assert read_tile(answer.file, file_and_rank(block.square)).middle.name == block.top.name

    await world.restart()
    last = await table.play_until_won_by(world.ada)

    assert "**Ada wins**" in last.text
    assert "Ada: 1500 → **1605** (+105)" in last.text
    assert "Bob: 1500 → **1395** (-105)" in last.text
    leaderboard = await world.cy.deblockle("leaderboard")
    assert (
        "**1.** Ada · **1605**? · 1W 0L 0D\n**2.** Bob · **1395**? · 0W 1L 0D" in leaderboard.text
    )
    assert "That game is over" in (await world.bob.move("a1 up", at=table.channel)).text


async def test_a_move_is_told_in_words_and_the_picture_in_alt_text(world):
    table = await world.table(start=LONE)
    await world.wait(60)
    answer = await table.move("B2 haut → .")
    assert "Ada played **b2 up slide right** and landed on g3." in answer.text
    assert answer.file != board_png(table.game.position), "the move's trail is drawn"
    assert f"<@{world.bob.id}>, your move" in answer.text
    assert "g3, Slider on top. Tipping up gives X, down Cross, left Stop, right Star." in (
        answer.alt_text
    )


async def test_a_score_is_announced(world):
    table = await world.table(start="a1CH,d5XT/a7CL gold")
    assert "scored! ⭐ One block to go." in (await table.move("d5 up")).text


async def test_a_deblockled_player_is_skipped(world):
    table = await world.table(start=SKIP)
    answer = await table.move("c1 left stop")
    assert "Bob is **Deblockle'd**" in answer.text
    assert "Ada, your move" in answer.text
    await world.wait(60)
    assert "not your turn" in (await world.bob.move("a1 up", at=table.channel)).text
    assert (await table.move("b1 right slide right")).pings == {world.bob.id}


async def test_a_start_whose_first_player_is_stuck_skips_them(world):
    table = await world.table(start="a2CH,b1CH/a1CH blue")
    assert "Bob is **Deblockle'd**" in table.board.text
    assert table.mover is world.ada


async def test_a_draw_when_neither_can_move(world):
    table = await world.table(start=STUCK_START)
    assert "neither player can move" in (await table.move(STUCK_MOVE)).text


async def test_a_draw_by_repetition_leaves_ratings_alone(world):
    table = await world.table()
    for move in round_trip(table.game.position) * 2:
        assert not table.game.outcome
        answer = await table.move(move)
    assert "the same position has come up three times" in answer.text
    assert "Not rated: a blockade" in answer.text
    assert await world.query("SELECT * FROM standings") == []


async def test_a_draw_after_100_moves_counted_from_the_last_score(world):
    table = await world.table()
    await table.set_position("a1CH,c3LT,d5XT/a7CL,g7CL gold")
    await table.move("d5 up star")
    seen = Counter()
    while not table.game.outcome:
        position = table.game.position
        quiet = [move for move in position.legal_moves() if not move.scores]
        answer = await table.move(min(quiet, key=lambda move: seen[position.play(move)]))
        seen[table.game.position] += 1
    assert table.game.move_count == 101
    assert "100 moves in a row" in answer.text
    assert "Not rated: a blockade" in answer.text


@pytest.mark.parametrize(
    "options",
    [
        {"blocks": 1},
        {"blocks": 2, "no_touch": True},
        {"blocks": 3, "setup": "mirror"},
        {"blocks": 1, "opponent_blocks": 3},
        {"start": "a1,b1/f7,g7"},
    ],
    ids=str,
)
async def test_each_variant_plays_to_its_end(world, options):
    table = await world.table(**options)
    assert "**Ada wins**" in (await table.play_until_won_by(world.ada)).text


async def test_two_sends_of_one_move_play_it_once(world):
    table = await world.table(start=LONE)
    twice = [world.ada.actor.slash(table.channel, "move", move="b2 left") for _ in range(2)]
    answers = await world.together(*twice)
    assert sorted(answer.private for answer in answers) == [False, True]
    assert (await table.refresh()).move_count == 1


async def test_a_double_send_plays_once_even_when_the_same_words_would_be_legal_again(world):
    table = await world.table(start=ECHO_START)
    twice = [world.ada.actor.slash(table.channel, "move", move=ECHO_MOVE) for _ in range(2)]
    answers = await world.together(*twice)
    assert [answer.text[:28] for answer in answers if answer.private] == [
        "Your move was already played"
    ]
    assert (await table.refresh()).move_count == 1
    with simulator.holding_interactions(world.env) as held:
        await world.ada.actor.slash(table.channel, "move", move=ECHO_MOVE)
    assert not (await table.move(ECHO_MOVE)).private
    await simulator.deliver(world.env, held)
    assert (await table.refresh()).move_count == 2, "nor when it is slow to arrive"


async def test_an_interaction_delivered_again_later_plays_nothing(world):
    table = await world.table()
    moves = round_trip(table.game.position)
    with simulator.holding_interactions(world.env) as held:
        await table.mover.actor.slash(table.channel, "move", move=str(moves[0]))
    await simulator.deliver(world.env, held)
    await table.refresh()
    for move in moves[1:]:
        await table.move(move)
    await world.restart()
    await simulator.deliver(world.env, held)
    assert (await table.refresh()).move_count == 4


async def test_a_move_lands_only_in_the_game_of_its_channel(world):
    other, empty = (world.server.create_text_channel(name) for name in ("other", "empty"))
    first = await world.table(start=LONE)
    second = await world.table(world.ada, world.cy, at=other, start=LONE)

    refusal = await world.ada.move("b2 left", at=empty)
    assert refusal.private
    links = re.findall(r"/channels/\d+/(\d+)/(\d+)", refusal.text)
    assert links == [(str(table.channel.id), str(table.board.id)) for table in (first, second)]
    assert await world.ada.suggestions("", at=empty) == []

    await second.move("b2 left")
    assert [(await table.refresh()).move_count for table in (first, second)] == [0, 1]


async def test_autocomplete_offers_every_block_and_each_label_is_its_move(world):
    table = await world.table(start="c1LT,c3HC,d5XT,e3XH/c5CS,c7CL,e7TH gold")
    position = table.game.position
    assert len(position.legal_moves()) > 25
    choices = await world.ada.suggestions("", at=table.channel)
    assert len(choices) == 25
    assert choices[0]["name"] == "d5 up star"
    assert {choice["name"][:2] for choice in choices} == {"c1", "c3", "d5", "e3"}
    assert all(position.parse_move(c["name"]) == position.parse_move(c["value"]) for c in choices)
    narrowed = await world.ada.suggestions("C1 ri", at=table.channel)
    assert {choice["name"][:8] for choice in narrowed} == {"c1 right"}
    assert await world.bob.suggestions("", at=table.channel) == []


async def test_board_shows_the_game_again_without_a_ping(world):
    table = await world.table(start=LONE)
    await table.move("b2 left")
    for person, private in ((world.bob, False), (world.cy, True)):
        shown = await person.deblockle("board", at=table.channel)
        assert (shown.private, shown.pings) == (private, set())
        assert f"`{table.game.position}`" in shown.text
        assert shown.file

    await table.resign(world.bob)
    assert "**Ada wins!**" in (await world.cy.deblockle("board", at=table.channel)).text


async def test_board_with_no_game_says_how_to_start(world):
    assert "/deblockle challenge" in (await world.ada.deblockle("board")).text


async def test_resigning_asks_first_and_survives_a_restart(world):
    table = await world.table(start=LONE)
    question = await world.bob.deblockle("resign", at=table.channel)
    assert question.private
    await world.bob.press(question, "Keep playing")
    assert (question.labels, (await table.refresh()).outcome) == ([], None)

    question, again = [await world.bob.deblockle("resign", at=table.channel) for _ in range(2)]
    await world.restart(60)
    await world.bob.press(question, "Resign")
    assert (await table.refresh()).outcome.winner is Side.GOLD
    assert "Bob resigned" in table.board.text
    assert table.board.pings == {world.ada.id}
    assert "That game is over" in (await world.bob.press(again, "Resign")).text


async def test_rules_come_privately_with_a_picture(world):
    rules = await world.ada.deblockle("rules")
    assert rules.private
    assert rules.file.startswith(b"\x89PNG")
    assert all(face in rules.text for face in ("Stop", "Cross", "X", "Slider", "Hoops", "Star"))


async def test_a_brisk_game_pings_only_someone_who_has_been_away_for_a_minute(world):
    table = await world.table(clock="10+10")
    for number in range(40):
        await world.wait(70 if number == 20 else 8)
        await table.move()
    await table.resign(table.mover)
    assert [len(each.pings) for each in world.messages(table.channel) if each.pings] == [1]


async def test_a_command_that_a_message_names_can_be_tapped_but_not_one_in_a_name(world):
    [synced] = [each for each in await world.bot.tree.fetch_commands() if each.name == "deblockle"]
    refusal = await world.ada.move("b2 up")
    assert ("deblockle open", str(synced.id)) in refusal.commands
    simulator.rename(world.env, world.ada, "`/deblockle resign`")
    assert (await world.ada.challenge(world.bob)).commands == []


async def test_a_start_pings_a_challenger_who_asked_more_than_a_minute_ago(world):
    challenge = await world.ada.challenge(world.bob)
    await world.wait(60)
    await world.bob.press(challenge, "Accept")
    assert (await Table.of(world, world.ada, world.bob, challenge)).board.pings == {world.ada.id}
