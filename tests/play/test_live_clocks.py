"""Whole-game clocks against a plain count of the seconds in which each player could move."""

from random import Random

import pytest

from bot.engine.board import Side
from bot.engine.outcome import Ending
from bot.model.clock import GRACE
from bot.model.offer import Kind, Offer
from bot.play.games import moves, offers
from tests.support.tactics import quiet_move

SECONDS, INCREMENT = 300, 5


async def think(stage, rng, seconds):
    """So many seconds of being able to move, with perhaps an outage among them."""
    before = rng.randint(0, seconds)
    await stage.wait(before)
    if rng.random() < 0.3:
        # Just after a heartbeat, since the seconds after the last one count as lost too.
        stage.scheduler.heartbeat.due_at = stage.timer.time
        await stage.wait()
        stage.timer.time += rng.choice([1, 40, 5000])
        stage.start_process()
    await stage.wait(seconds - before)


@pytest.mark.parametrize("seed", range(15))
async def test_each_pays_for_their_own_thinking_and_for_nothing_else(stage, seed):
    rng = Random(seed)
    game = await stage.start(clock=SECONDS, increment=INCREMENT, live=True, arrives=False)
    times = [dict.fromkeys(Side, SECONDS)]
    while True:
        await stage.wait(rng.choice([0, 0, 3, 400]))
        game, left, side = await stage.deliver(game), times[-1], game.side_to_act
        assert game.time_left._asdict() == left
        if game.move_count > 2 and rng.random() < 0.15:
            game = await offers.make(await stage.request(game.mover, game.place), Kind.TAKEBACK)
            asked, other = Offer(Kind.TAKEBACK, side, game.revision), game.player(side.other)
            game = await offers.answer(
                await stage.request(other, game.place), game.id, asked, agree=True
            )
            del times[game.move_count + 1 :]
            continue
        if (seconds := rng.randint(0, 70)) >= left[side]:
            break
        await think(stage, rng, seconds)
        request = await stage.request(game.mover, game.place)
        await stage.wait(rng.randint(0, 1))
        game = await moves.play_typed(request, str(quiet_move(game.position, rng)))
        times.append(left | {side: left[side] - seconds + INCREMENT})

    await think(stage, rng, left[side])
    assert not (await stage.stored(game)).outcome
    await stage.wait(GRACE)
    assert (await stage.stored(game)).outcome == (Ending.TIMEOUT, side.other)
