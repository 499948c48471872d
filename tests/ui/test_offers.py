"""Draws, take-backs and rematches."""

import pytest

from bot.engine.board import Side
from bot.engine.outcome import Ending
from tests.support.world import Table

LONE = "b2CH/e7CL gold"


async def test_a_draw_needs_the_opponent_and_is_rated(world):
    table = await world.table()
    for _ in range(2):
        await table.move()
    await world.wait(60)
    offer = await world.ada.deblockle("draw", at=table.channel)
    assert (offer.private, offer.pings) == (False, {world.bob.id})
    assert "Only Bob" in (await world.ada.press(offer, "Accept the draw")).text
    assert "not playing" in (await world.cy.press(offer, "Accept the draw")).text
    await world.restart()
    await world.bob.press(offer, "Accept the draw")
    assert offer.labels == []
    assert "by agreement" in table.board.text
    assert await world.query("SELECT draws FROM standings") == [(1,), (1,)]


async def test_two_offers_of_a_draw_are_an_agreement(world):
    table = await world.table()
    for person in (world.ada, world.bob):
        await person.deblockle("draw", at=table.channel)
    assert (await table.refresh()).outcome.ending is Ending.AGREED
    assert world.messages(table.channel)[1].text == "Bob accepted Ada's offer of a draw."


@pytest.mark.parametrize("command", ["draw", "takeback"])
async def test_an_offer_is_void_once_declined_or_after_a_move_and_comes_once_a_turn(world, command):
    table = await world.table(start=LONE)
    await table.move()
    declined = await world.ada.deblockle(command, at=table.channel)
    agree = declined.id_of(declined.labels[0])
    await world.bob.press(declined, "Decline")
    assert "Bob declined" in declined.text
    assert "no longer stands" in (await world.bob.forge(declined, agree)).text
    assert "already asked" in (await world.ada.deblockle(command, at=table.channel)).text

    await table.move()
    await table.move()
    overtaken = await world.ada.deblockle(command, at=table.channel)
    agree = overtaken.id_of(overtaken.labels[0])
    await world.restart()
    await table.move()
    assert (overtaken.labels, "the game has moved on" in overtaken.text) == ([], True)
    assert "no longer stands" in (await world.bob.forge(overtaken, agree)).text
    assert (await table.refresh()).move_count == 4


@pytest.mark.parametrize(("moves", "kept"), [(1, 0), (2, 0), (3, 2), (4, 2)])
async def test_a_take_back_undoes_the_askers_last_move_and_any_reply(world, moves, kept):
    table = await world.table(start=LONE)
    assert "nothing to take back" in (await world.ada.deblockle("takeback", at=table.channel)).text
    positions = [table.game.position]
    for _ in range(moves):
        await table.move()
        positions.append(table.game.position)
    request = await world.ada.deblockle("takeback", at=table.channel)
    await world.wait(60)
    await world.bob.press(request, "Allow it")
    assert ((await table.refresh()).position, table.game.move_count) == (positions[kept], kept)
    assert table.board.pings == {world.ada.id}
    await table.move()
    assert await world.query("SELECT COUNT(*) FROM moves") == [(kept + 1,)]


async def test_a_control_from_before_a_take_back_stays_stale_at_the_same_move_number(world):
    table = await world.table(start=LONE)
    preview = await table.move("b2 up")
    await table.move("b2 left")
    await world.bob.press(await world.ada.deblockle("takeback", at=table.channel), "Allow it")
    assert "earlier board" in (await world.ada.press(preview, "g3")).text


@pytest.mark.parametrize("asker", ["ada", "bob"])
async def test_a_rematch_keeps_the_variants_and_the_winner_goes_first(world, asker):
    old = await world.table(blocks=3, opponent_blocks=1, no_touch=True, clock="1 hour", first="me")
    end = await old.resign(world.ada)
    assert "not playing" in (await world.cy.press(end, "Rematch")).text
    gold, blue = (world.ada, world.bob) if asker == "ada" else (world.bob, world.ada)
    challenge = await gold.press(end, "Rematch")
    await blue.press(challenge, "Accept")
    new = await Table.of(world, gold, blue, challenge)
    blocks = {new.game.player(side).name: count for side, count in new.game.terms.blocks.items()}
    assert blocks == {"Ada": 3, "Bob": 1}
    assert (new.game.terms.clock, new.game.start.no_touch) == (3600, True)
    assert (new.mover, new.channel.id) == (world.bob, old.channel.id)


@pytest.mark.parametrize(("start", "turned"), [(LONE, "c1CH/f6CL"), ("a1,b1/g7", "a1/f7,g7")])
async def test_blues_rematch_from_an_own_start_turns_the_board_round(world, start, turned):
    end = await (await world.table(start=start)).resign(world.bob)
    challenge = await world.bob.press(end, "Rematch")
    assert f"`{turned}" in challenge.text
    await world.ada.press(challenge, "Accept")
    assert (await Table.of(world, world.bob, world.ada, challenge)).game.start.turn is Side.BLUE


async def test_a_draw_offer_outlives_the_offerers_own_move(world):
    table = await world.table(start=LONE)
    offer = await world.ada.deblockle("draw", at=table.channel)
    await table.move()
    assert "can still answer" in (await world.ada.deblockle("draw", at=table.channel)).text
    await world.bob.press(offer, "Accept the draw")
    assert (await table.refresh()).outcome.ending is Ending.AGREED


async def test_the_end_of_a_game_takes_the_buttons_off_its_offers(world):
    table = await world.table(start=LONE)
    await table.move()
    offers = [await world.ada.deblockle(kind, at=table.channel) for kind in ("draw", "takeback")]
    allow = offers[1].id_of("Allow it")
    await world.table(world.ada, world.cy)
    await table.resign(world.bob)
    assert [offer.labels for offer in offers] == [[], []]
    assert "no longer be taken back" in (await world.bob.forge(offers[1], allow)).text
    late = [await world.ada.deblockle(kind, at=table.channel) for kind in ("draw", "takeback")]
    assert ("too late for a draw" in late[0].text, "taken back" in late[1].text) == (True, True)


async def test_an_offer_that_a_move_overtakes_is_told_without_buttons(world):
    table = await world.table(start=LONE)
    await table.move()
    await world.together(
        world.ada.actor.slash(table.channel, "deblockle takeback"),
        world.bob.actor.slash(table.channel, "move", move="e7 down slide left"),
    )
    [offer] = [each for each in world.messages(table.channel) if "take back" in each.text]
    assert bool(offer.labels) == ("your reply" in offer.text)


async def test_a_take_back_names_every_move_before_and_after(world):
    table = await world.table(start="b2CH/d3XS,g7CH gold")
    await table.move("b2 left")
    await table.move("d3 down")
    request = await world.ada.deblockle("takeback", at=table.channel)
    named = "- 🟨 Ada: **b2 left stop**\n- 🟦 Bob: **d3 down star**, which scored"
    assert ("with it your reply" in request.text, named in request.text) == (True, True)
    await world.bob.press(request, "Allow it")
    assert (named in request.text, named in table.board.text) == (True, True)


@pytest.mark.parametrize("loser", ["ada", "bob"])
@pytest.mark.parametrize("asker", ["ada", "bob"])
async def test_a_rematch_from_a_position_names_who_really_moves_first(world, asker, loser):
    end = await (await world.table(start=LONE)).resign(getattr(world, loser))
    gold, blue = (world.ada, world.bob) if asker == "ada" else (world.bob, world.ada)
    challenge = await gold.press(end, "Rematch")
    await blue.press(challenge, "Accept")
    new = await Table.of(world, gold, blue, challenge)
    assert new.waiter is getattr(world, loser)
    assert f"`{new.game.start}`" in challenge.text


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("options", [{}, {"start": LONE}, {"blocks": 3, "opponent_blocks": 1}])
async def test_when_both_press_rematch_the_game_begins(world, options, at_once):
    old = await world.table(**options)
    end = await old.resign(world.bob)
    presses = [person.actor.click(end.handle, label="Rematch") for person in (old.gold, old.blue)]
    if at_once:
        await world.together(*presses)
    else:
        for press in presses:
            await press
    assert "Game 2 begins" in old.board.text
    assert not any("Accept" in message.labels for message in world.messages(old.channel))
    again = await world.ada.press(end, "Rematch")
    assert ("rematch has begun" in again.text, again.labels) == (True, [])


async def test_a_double_press_on_rematch_against_the_computer_starts_one_game(world):
    end = await (await world.against_computer(start=LONE)).resign(world.ada)
    answers = await world.together(
        *(world.ada.actor.click(end.handle, label="Rematch") for _ in range(2))
    )
    assert await world.query("SELECT COUNT(*) FROM games") == [(2,)]
    assert not any("ancel" in answer.text or answer.labels for answer in answers)


@pytest.mark.parametrize(
    ("button", "told"), [("Take back", "your take-back"), ("Draw", "the draw")]
)
async def test_a_refusal_is_told_to_whoever_asked(world, button, told):
    table = await world.table(first="me")
    await table.move()
    offer = await world.ada.press(table.board, button)
    await world.wait(120)
    await world.bob.press(offer, "Decline")
    last = world.messages(table.channel)[-1]
    assert (last.pings, f"**Bob** has declined {told}" in last.text) == ({world.ada.id}, True)
