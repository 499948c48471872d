import pytest

from bot.engine.board import SQUARES, Side, file_and_rank
from tests.renderer.reading import read_tile
from tests.support.world import tip_label

LONE = "b2CH/e7CL gold"


async def test_a_move_is_a_tip_then_a_landing_in_a_private_preview(world):
    table = await world.table(start=LONE)
    first = table.board
    assert first.rows == [
        ["b2 ←", "b2 ↓", "b2 ↑"],
        ["Try moves", "Draw", "Resign", "Give more time"],
    ]

    preview = await world.ada.press(first, "b2 ↑")
    assert preview.private
    assert preview.labels == ["a3", "b1", "b7", "g3", "Back"]
    assert read_tile(preview.file, file_and_rank(SQUARES["b3"])).middle.name == "SLIDER"
    assert "Slides to a3, b1, b7 or g3" in preview.alt_text
    assert (await table.refresh()).move_count == 0

    await world.restart(60)
    await world.ada.press(preview, "g3")
    assert not preview.exists
    assert "played **b2 up slide right**" in table.board.text
    assert table.board.pings == {world.bob.id}
    assert (first.tips, bool(first.file)) == ([], True)
    assert table.board.tips[0].startswith("e7")


async def test_back_turns_the_preview_into_the_tips_so_the_same_tip_can_be_chosen(world):
    table = await world.table(start=LONE)
    screen = await world.ada.press(table.board, "b2 ←")
    assert screen.labels == ["a2", "Back"], "one ending still asks"
    await world.ada.press(screen, "Back")
    assert screen.tips == table.board.tips
    await world.ada.press(screen, "b2 ←")
    assert screen.labels == ["a2", "Back"]
    assert len(world.private_messages(table.channel)) == 1


async def test_hoops_can_have_sixteen_landings(world):
    table = await world.table(start="d3CL/g7CL gold")
    preview = await world.ada.press(table.board, "d3 ↑")
    assert len(preview.labels) == 16 + 1


async def test_an_ambiguous_typed_move_gets_the_preview_or_the_tips(world):
    table = await world.table(start=LONE)
    assert (await table.move("b2")).tips == table.board.tips
    preview = await table.move("b2 up")
    assert (preview.private, preview.labels) == (True, ["a3", "b1", "b7", "g3", "Back"])
    await world.ada.press(preview, "b7")
    assert (await table.refresh()).move_count == 1


async def test_every_stale_or_misplaced_press_points_to_the_present_board(world):
    table = await world.table(start=LONE)
    first, stale = table.board, table.board.id_of("b2 ↑")
    preview = await table.move("b2 up")

    def points_on(answer, why):
        return answer.private and why in answer.text and f"/{table.board.id})" in answer.text

    assert points_on(await world.bob.press(first, "b2 ↑"), "not your turn")
    assert points_on(await world.cy.press(first, "b2 ↑"), "not playing")
    await table.move("b2 left")
    await table.move()
    before = await world.dump()
    assert points_on(await world.ada.forge(first, stale), "earlier board")
    assert points_on(await world.ada.press(preview, "g3"), "earlier board")
    assert await world.dump() == before
    await table.resign(world.bob)
    assert points_on(await world.ada.press(preview, "Back"), "game is over")


async def test_a_double_tap_plays_once(world):
    table = await world.table(start="a2CH,b1CH,f4LC/a1CH gold")
    preview = await table.move("f4 down")
    await world.together(*(world.ada.actor.click(preview.handle, label="f4") for _ in range(2)))
    assert (await table.refresh()).move_count == 1


@pytest.mark.parametrize("squares", ["8:9:48", "8:99999:1", "0:0:0", "8:9"])
async def test_a_forged_landing_plays_nothing(world, squares):
    table = await world.table(start=LONE)
    answer = await world.ada.forge(table.board, f"land:{table.game.id}:0:{squares}")
    assert "no longer works" in answer.text
    assert (await table.refresh()).move_count == 0


async def test_under_load_old_boards_keep_their_controls_and_new_ones_still_go_out(
    world, monkeypatch
):
    table = await world.table(start=LONE)
    first = table.board
    monkeypatch.setattr(world.bot.rate_limiter, "has_room", lambda: False)
    await table.move("b2 left")
    assert first.tips
    assert table.board.id != first.id


async def place_by_hand(placer, board):
    """Take the last face on offer each time, give it one turn, and return what was on show."""
    screen, shown = await placer.press(board, "Place the blocks"), []
    while screen.exists:
        await placer.press(screen, screen.rows[0][-1])
        before = screen.text
        await placer.press(screen, "Turn it")
        assert screen.text != before
        shown.append(screen.text.splitlines()[-1].removeprefix("-# "))
        await placer.press(screen, "Place it")
    return shown


@pytest.mark.parametrize(
    "options", [{}, {"blocks": 3, "opponent_blocks": 1}, {"start": "a1,b1/f7,g7"}], ids=str
)
async def test_each_player_places_and_turns_the_opponents_blocks(world, options):
    table = await world.table(setup="rulebook", first="me", **options)
    rolled = table.game.position
    assert "still being placed" in (await world.ada.move("c1 up", at=table.channel)).text
    assert await world.ada.suggestions("", at=table.channel) == []
    assert "not your turn" in (await world.bob.press(table.board, "Place the blocks")).text
    assert read_tile(table.board.file, file_and_rank(rolled.blue[0].square)) is None

    await world.wait(60)
    blues = await place_by_hand(world.ada, table.board)
    assert table.board.pings == {world.bob.id}
    await world.restart()
    golds = await place_by_hand(world.bob, table.board)

    start = (await table.refresh()).start
    assert (table.game.position, start.turn) == (start, Side.GOLD)
    assert [line for line in table.board.alt_text.splitlines() if "on top" in line] == golds + blues
    for side in Side:
        for field in (0, 1):
            kept = [sorted(block[field] for block in p.blocks(side)) for p in (rolled, start)]
            assert kept[0] == kept[1], "the squares and the rolled faces stay"
    assert not (await table.move()).private


async def test_the_rest_can_be_left_to_the_bot_and_a_double_press_places_one_block(world):
    table = await world.table(setup="rulebook", first="opponent")
    screen = await world.bob.press(table.board, "Place the blocks")
    await world.together(
        *(world.bob.actor.click(screen.handle, label="Place it") for _ in range(2))
    )
    assert (await table.refresh()).placed == 1
    fixed = table.game.position.gold[0]

    await world.bob.press(screen, "Place the rest for me")
    await world.wait(60)
    await world.ada.press(table.board, "Place the rest for me")
    assert (await table.refresh()).start.gold[0] == fixed
    assert table.board.pings == {world.bob.id}
    assert table.board.tips


async def test_the_set_up_is_under_the_clock(world):
    table = await world.table(setup="rulebook", first="me", clock="2 minutes")
    await world.ada.press(table.board, "Place the rest for me")
    assert "no start" in (await world.ada.deblockle("export", game=1)).text
    await world.wait(140)
    assert f"<@{world.bob.id}> ran out of time" in table.board.text
    assert b"gold wins (timeout)" in (await world.ada.deblockle("export", game=1)).file


async def test_a_board_has_a_row_for_each_block_and_each_button_bears_its_face(world):
    table = await world.table(first="me")
    legal, emojis = table.game.position.legal_moves(), world.env.backend.application_emojis
    assert [{label[:2] for label in row} for row in table.board.rows[:4]] == [
        {"c1"},
        {"c3"},
        {"e1"},
        {"e3"},
    ]
    faces = {
        each["label"]: emojis[int(each["emoji"]["id"])].name
        for each in table.board.controls
        if "emoji" in each
    }
    assert faces == {tip_label(move): f"deblockle_{move.face.name.lower()}" for move in legal}
    await world.restart()
    assert len(emojis) == 6, "they are uploaded once"


async def test_without_emojis_a_label_ends_in_the_faces_name(world):
    world.env.inject_error("GET", "/applications/*/emojis", status=503)
    await world.restart()
    assert (await world.ada.deblockle("learn")).tips == ["d4 ← Stop", "d4 ↓ Hoops", "d4 ↑ Slider"]


async def test_an_emoji_that_was_deleted_loses_no_board(world):
    table = await world.table(start=LONE)
    world.env.inject_error(
        "POST", "/interactions/*", status=400, code=50035, message="Invalid emoji"
    )
    assert (await table.move("b2 left")).tips[0] == "e7 ↓ Slider"


async def test_the_last_row_offers_takes_back_and_resigns(world):
    table = await world.table(start=LONE)
    await table.move()
    assert table.board.rows[-1] == ["Try moves", "Draw", "Take back", "Resign", "Give more time"]
    for label in table.board.rows[-1][1:]:
        assert "not playing" in (await world.cy.press(table.board, label)).text
    assert "offers you a draw" in (await world.bob.press(table.board, "Draw")).text
    await world.bob.press(await world.ada.press(table.board, "Take back"), "Allow it")
    question = await world.bob.press(table.board, "Resign")
    assert not (await table.refresh()).outcome
    await world.bob.press(question, "Resign")
    assert "Bob resigned" in table.board.text


async def test_against_the_computer_a_hint_can_be_played_and_only_its_move_has_a_picture(world):
    table = await world.against_computer(start=LONE)
    hint = await world.ada.press(table.board, "Hint")
    await world.ada.press(hint, hint.labels[0])
    _, mine, its = world.messages(table.channel)
    assert ("is thinking" in mine.text, mine.file, bool(its.file)) == (True, None, True)
    assert its.rows[-1] == ["Hint", "Try moves", "Take back", "Resign"]


async def test_a_placing_can_be_undone_but_not_the_opponents(world):
    table = await world.table(setup="rulebook", first="me")
    screen = await world.ada.press(table.board, "Place the blocks")
    assert "Undo" not in screen.labels
    await world.ada.press(screen, "Place it")
    await world.ada.press(screen, "Place it")
    await world.together(*(world.ada.actor.click(screen.handle, label="Undo") for _ in range(2)))
    assert ((await table.refresh()).placed, "**c7**" in screen.text) == (1, True)
    await world.ada.press(screen, "Place the rest for me")
    assert "Undo" not in (await world.bob.press(table.board, "Place the blocks")).labels
    await world.bob.forge(table.board, f"unplace:{table.game.id}:1:4")
    assert (await table.refresh()).placed == 4
