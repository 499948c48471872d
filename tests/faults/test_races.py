"""Two things at the same instant, in each order: exactly one wins, and the other is told."""

import pytest

from tests.support import simulator

LONE = "b2CH/e7CL gold"
both_orders = pytest.mark.parametrize("order", [1, -1], ids=["one way", "the other"])


async def race(world, order, *actions):
    """Each racer's answer, in the order given."""
    return (await world.together(*actions[::order]))[::order]


def move(person, table, text):
    return person.actor.slash(table.channel, "move", move=text)


def press(person, message, label):
    return person.actor.click(message.handle, label=label)


@both_orders
async def test_two_different_moves(world, order):
    table = await world.table(start=LONE)
    answers = await race(world, order, *(move(world.ada, table, t) for t in ("b2 left", "b2 g3")))
    assert sorted("not your turn" in answer.text for answer in answers) == [False, True]
    assert (await table.refresh()).move_count == 1


@both_orders
async def test_a_winning_move_against_resigning(world, order):
    table = await world.table()
    await table.move()
    await table.move()
    await table.set_position("d5XT/a7CL gold")
    question = await world.ada.deblockle("resign", at=table.channel)
    racers = move(world.ada, table, "d5 up"), press(world.ada, question, "Resign")
    answers = await race(world, order, *racers)
    assert sum("That game is over" in answer.text for answer in answers) == 1
    assert await world.query("SELECT wins + losses FROM standings") == [(1,), (1,)]


@both_orders
async def test_a_late_move_against_the_claim(world, order):
    table = await world.table(start=LONE, clock="1 hour")
    await world.wait(3620)
    racers = move(world.ada, table, "b2 left"), press(world.bob, table.board, "Claim the win")
    moved, claimed = await race(world, order, *racers)
    game = await table.refresh()
    assert moved.private != claimed.private
    assert (game.move_count, bool(game.outcome)) == (claimed.private, moved.private)


@both_orders
async def test_a_move_against_a_take_back(world, order):
    table = await world.table(start=LONE)
    await table.move("b2 left")
    request = await world.ada.deblockle("takeback", at=table.channel)
    racers = move(world.bob, table, "e7 down slide left"), press(world.bob, request, "Allow it")
    moved, allowed = await race(world, order, *racers)
    assert moved.private != allowed.private
    assert (await table.refresh()).move_count == (0 if moved.private else 2)


@both_orders
async def test_two_people_accepting(world, order):
    challenge = await world.ada.deblockle("open")
    answers = await race(
        world, order, *(press(p, challenge, "Accept") for p in (world.bob, world.cy))
    )
    assert sum("already been accepted" in answer.text for answer in answers) == 1
    assert (len(await world.query("SELECT id FROM games")), len(world.channel.threads)) == (1, 1)


@both_orders
async def test_a_double_rematch(world, order):
    end = await (await world.table()).resign(world.bob)
    await race(world, order, *(press(p, end, "Rematch") for p in (world.ada, world.bob)))
    assert await world.query("SELECT state FROM challenges") == [("accepted",)] * 2


async def test_two_challenging_each_other_at_once_get_one_game_in_a_thread(world):
    pairs = (world.ada, world.bob), (world.bob, world.ada)
    await world.together(
        *(
            one.actor.slash(world.channel, "deblockle challenge", opponent=other.actor)
            for one, other in pairs
        )
    )
    assert await world.query("SELECT parent_id FROM games") == [(world.channel.id,)]


async def test_one_members_games_ending_together_both_count(world):
    tables = [await world.table(world.ada, each) for each in (world.bob, world.cy)]
    questions = []
    for table in tables:
        await table.move()
        await table.move()
        questions.append(await table.blue.deblockle("resign", at=table.channel))
    await world.together(
        *(press(t.blue, q, "Resign") for t, q in zip(tables, questions, strict=True))
    )
    assert "this season: 2 won, 0 lost" in (await world.ada.deblockle("profile")).text


async def test_a_take_back_delivered_twice_undoes_one_move(world):
    table = await world.against_computer(start=LONE)
    await table.move()
    await table.move()
    with simulator.holding_interactions(world.env) as held:
        await world.ada.actor.slash(table.channel, "deblockle takeback")
    await simulator.deliver(world.env, held * 2)
    assert (await table.refresh()).move_count == 2


@both_orders
async def test_accepting_against_cancelling_leaves_no_empty_thread(world, order):
    challenge = await world.ada.challenge(world.bob)
    racers = press(world.bob, challenge, "Accept"), press(world.ada, challenge, "Cancel")
    answers = await race(world, order, *racers)
    assert sum(answer.private for answer in answers) == 1
    assert len(world.channel.threads) == len(await world.query("SELECT id FROM games"))
