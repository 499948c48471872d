"""Random commands, presses, restarts and lapses of time, against a model too simple to be wrong."""

import os
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

import pytest

from bot.engine.board import Side
from tests.support.tactics import brisk_move

CLOCK = 3600
STEPS = 150


@dataclass
class Model:
    """One game. Times go in steps of 1500 s, so that nothing happens near a deadline."""

    table: object
    positions: list
    idle: int = 0
    winner: str | None = None
    offers: dict = field(default_factory=dict)
    """For each kind and side asked since the last change: its message, while it stands."""

    def player(self, side):
        return self.table.gold if side is Side.GOLD else self.table.blue

    def goes_to(self, positions):
        self.positions, self.idle, self.offers = positions, 0, {}
        now = positions[-1]
        if now.winner or not now.legal_moves() or positions.count(now) == 3:
            self.winner = now.winner or "draw"


class Machine:
    def __init__(self, world, rng):
        self.world, self.rng, self.models, self.old_controls = world, rng, [], []
        self.done = Counter()

    async def begin(self, model, side):
        pair = self.rng.choice(
            list(combinations([self.world.ada, self.world.bob, self.world.cy], 2))
        )
        table = await self.world.table(*pair, blocks=2, clock="1 hour")
        self.models.append(Model(table, [table.game.start]))

    async def move(self, model, side):
        now, player = model.positions[-1], model.player(side)
        move, board = brisk_move(now, self.rng), model.table.board
        self.old_controls.append((player, board, board.id_of(board.tips[0])))
        if side is now.turn and self.rng.random() < 0.5:
            await player.tap(board, move)
        else:
            answer = await player.move(str(move), at=model.table.channel)
            assert answer.private == (side is not now.turn)
        if side is now.turn:
            draw = model.offers.get(key := ("draw", side))
            model.goes_to([*model.positions, now.play(move)])
            model.offers |= {key: draw} if draw else {}

    async def nonsense(self, model, side):
        assert (await model.player(side).move("d6 up", at=model.table.channel)).private

    async def old_control(self, model, side):
        if self.old_controls:
            player, *control = self.rng.choice(self.old_controls)
            assert (await player.forge(*control)).private

    async def offer(self, model, side):
        kind = self.rng.choice(["draw", "takeback", "takeback"])
        answer = await model.player(side).deblockle(kind, at=model.table.channel)
        has_moved = any(position.turn is side for position in model.positions[:-1])
        if kind == "draw" and model.offers.get((kind, side.other)):
            model.winner = "draw"
        elif (kind, side) in model.offers or (kind == "takeback" and not has_moved):
            assert answer.private
        else:
            model.offers[kind, side] = answer

    async def answer(self, model, side):
        for (kind, by), message in list(model.offers.items()):
            if message and by is not side:
                agree = self.rng.random() < (0.3 if kind == "draw" else 0.8)
                await model.player(side).press(message, message.labels[not agree])
                model.offers[kind, by] = None
                if agree and kind == "draw":
                    model.winner = "draw"
                elif agree:
                    last = max(n for n, p in enumerate(model.positions[:-1]) if p.turn is by)
                    model.goes_to(model.positions[: last + 1])
                self.done["agreed"] += agree
                return

    async def claim(self, model, side):
        control = f"claim:{model.table.game.id}:{model.table.game.revision}"
        await model.player(side).forge(model.table.board, control)
        if model.idle > CLOCK and side is not model.positions[-1].turn:
            model.winner = side
            self.done["claimed"] += 1

    async def resign(self, model, side):
        await model.table.resign(model.player(side))
        model.winner = side.other

    async def wait(self, model, side):
        await self.world.wait(1500)
        for each in self.models:
            each.idle += 1500

    async def restart(self, model, side):
        await self.world.restart(downtime=self.rng.choice([0, 5000]))

    async def step(self):
        weights = {"move": 16, "offer": 4, "answer": 6, "claim": 4, "wait": 3}
        weights |= {"nonsense": 1, "old_control": 2, "resign": 0.5, "restart": 1}
        running = [model for model in self.models if not model.winner]
        [action] = (
            self.rng.choices(list(weights), list(weights.values())) if running[1:] else ["begin"]
        )
        await getattr(self, action)(
            running and self.rng.choice(running), self.rng.choice(list(Side))
        )
        self.done[action] += 1

    async def check(self):
        for model in self.models[-6:]:
            game = await model.table.refresh()
            assert (game.position, game.move_count) == (
                model.positions[-1],
                len(model.positions) - 1,
            )
            assert (game.outcome and (game.outcome.winner or "draw")) == model.winner
            assert game.out_of_time == (model.idle > CLOCK and not model.winner)
            assert bool(model.table.board.tips) == (not model.winner)


@pytest.mark.parametrize("seed", range(10 if os.environ.get("SOAK") else 2))
async def test_the_bot_agrees_with_the_model(world, seed):
    machine = Machine(world, Random(seed))
    for _ in range(STEPS):
        await machine.step()
        await machine.check()
    rated = [model for model in machine.models if model.winner and not model.table.game.unrated]
    results = await world.query("SELECT wins + losses + draws FROM standings")
    # A winner gains nothing from a game in which the two had not both moved.
    assert sum(games for (games,) in results) == sum(
        1 + (each.table.game.move_count > 1) for each in rated
    )
    assert machine.done["move"] > 30
