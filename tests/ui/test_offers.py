"""Draws, take-backs and rematches."""

import pytest

from bot.engine.board import Side
from bot.engine.outcome import Ending
from tests.support.world import Table

LONE = "b2CH/e7CL gold"


async def test_a_draw_needs_the_opponent_and_is_rated(world):
    table = await world.table()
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
    overtaken = await world.ada.deblockle(command, at=table.channel)
    await table.move()
    assert "no longer stands" in (await world.bob.press(overtaken, overtaken.labels[0])).text
    assert (await table.refresh()).move_count == 3


@pytest.mark.parametrize(("moves", "kept"), [(1, 0), (2, 0), (3, 2), (4, 2)])
async def test_a_take_back_undoes_the_askers_last_move_and_any_reply(world, moves, kept):
    table = await world.table(start=LONE)
    assert "nothing to take back" in (await world.ada.deblockle("takeback", at=table.channel)).text
    positions = [table.game.position]
    for _ in range(moves):
        await table.move()
        positions.append(table.game.position)
    request = await world.ada.deblockle("takeback", at=table.channel)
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
