import json
from dataclasses import asdict

import pytest

from bot.engine.board import Side
from bot.model.clock import GRACE
from bot.model.member import Member
from bot.model.place import DIRECT_MESSAGES, Shard
from bot.model.terms import Terms
from bot.model.update import News
from bot.play.errors import Reason, RefusalError
from bot.play.games import resignation
from bot.play.outbox import Failure
from tests.play.conftest import BOB, SERVER

COMPUTER = {
    "blue": Member.computer("beginner"),
    "level": "beginner",
}


@pytest.mark.parametrize(
    ("server_id", "standings"),
    [(SERVER, 2), (DIRECT_MESSAGES, 0)],
)
async def test_a_game_needs_no_challenge_and_no_server(stage, server_id, standings):
    game = await stage.start(server_id, no_server=not standings, assigned=True)
    for _ in range(2):
        game = await stage.deliver(await stage.move(game))
    await stage.wait(120 + GRACE)
    assert await stage.waiting(game) == [News.TIME_UP]
    game = await resignation.resign(
        await stage.request(BOB, game.place), game.id, rated=bool(standings)
    )
    assert (game.outcome.winner, game.challenge_id) == (Side.GOLD, None)
    rated = await stage.services.db.read("SELECT server_id FROM standings")
    assert [row["server_id"] for row in rated] == [SERVER] * standings


async def test_listeners_hear_only_of_what_was_committed(stage):
    game = await stage.start()
    stage.events.clear()
    with pytest.raises(LookupError):  # noqa: PT012
        async with stage.services.transaction(None) as tx:
            await resignation.resign_for(tx, game, game.gold)
            raise LookupError
    assert (stage.events, await stage.stored(game)) == ([], game)


async def test_the_computer_moves_though_no_board_ever_arrives(stage):
    game = await stage.start(**COMPUTER, first="blue", arrives=False)
    await stage.computer_has_moved()
    assert await stage.waiting(game) == [News.START, News.MOVE]


async def test_a_turn_that_the_computer_owes_is_taken_by_its_own_shard_only(stage):
    stage.services.listeners.clear()
    game = await stage.start(**COMPUTER, first="blue")
    for shard, moves in ((Shard(1, 2), 0), (Shard(0, 2), 1)):
        stage.start_process(shard)
        await stage.wait(30)
        await stage.computer_has_moved()
        assert (await stage.stored(game)).move_count == moves


async def test_a_second_move_waits_for_the_board_unless_the_place_is_shut(stage):
    game = await stage.move(await stage.start(**COMPUTER))
    await stage.computer_has_moved()
    game = await stage.stored(game)
    with pytest.raises(RefusalError, match=Reason.ALREADY_PLAYED):
        await stage.move(game)
    await stage.fails(game, Failure.SHUT)
    assert (await stage.move(game)).move_count == 3


def test_terms_with_a_key_that_is_not_known_are_read():
    terms = Terms(gold_blocks=2, clock=600)
    assert Terms.load(json.dumps(asdict(terms) | {"from_a_later_release": 5})) == terms
