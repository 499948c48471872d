"""The computer as a player: it notices its turn, thinks in a worker, and moves like anyone."""

import time
from collections.abc import Collection
from functools import partial

from bot import store
from bot.ai.levels import arrange, choose_move, warm_up
from bot.model.game import Game
from bot.model.place import Shard
from bot.model.post import News
from bot.play.games import lookup, moves, printed_setup
from bot.play.games.records import history_of
from bot.play.services import Event, PostOwed, Services
from bot.play.workers import MOST_COMPUTER_TURNS, by_deadline

# With the time to store and draw the move, this stays within two seconds.
_SECONDS_A_MOVE = 1.7
_SECONDS_TO_ANSWER = 10


class Computer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._thinking: set[tuple[int, int]] = set()

    def on_event(self, event: Event) -> None:
        if isinstance(event, PostOwed) and event.game.terms.level:
            if event.game.computer_to_act:
                self._think_about(event.game)
            elif event.news is News.START:
                self._services.tasks.spawn(self._warm_up)

    async def resume(self, shards: Collection[Shard]) -> None:
        """Take the turns that a restart, a failure or a full queue has left."""
        sql, lately = self._services.db.read, self._services.now() - _SECONDS_TO_ANSWER
        for game in await store.games.awaiting_computer(sql, shards, MOST_COMPUTER_TURNS):
            # The process that was asked may be another, and it alone can show the move.
            if not (game.terms.no_server and max(game.acted_at) > lately):
                self._think_about(game)

    def _think_about(self, game: Game) -> None:
        turn = game.id, game.revision
        if turn not in self._thinking and len(self._thinking) < MOST_COMPUTER_TURNS:
            self._thinking.add(turn)
            self._services.tasks.spawn(partial(self._take_turn, game))

    async def _take_turn(self, game: Game) -> None:
        """Nothing is played if a take-back or a resignation gets there first."""
        try:
            await (self._place(game) if game.placing else self._move(game))
        finally:
            self._thinking.discard((game.id, game.revision))

    async def _move(self, game: Game) -> None:
        services, workers = self._services, self._services.workers
        queue = workers.move_queue
        assert game.terms.level
        deadline = time.time() + _SECONDS_A_MOVE
        history = await history_of(services.db.read, game)
        question = game.terms.level, game.position, history, services.rng.getrandbits(32)
        async with queue.turn(game.player(game.side_to_act.other)):
            # The more members are waiting, the less each gets.
            budget = workers.budget(_SECONDS_A_MOVE * min(1, queue.slots / queue.keys))
            job = partial(by_deadline, partial(choose_move, *question), budget, deadline)
            move = await workers.for_moves.run(job, _SECONDS_A_MOVE)
        async with services.transaction(game.place) as tx:
            if stored := await lookup.unchanged(tx.sql, game):
                await moves.play(tx, stored, move)

    async def _place(self, game: Game) -> None:
        workers = self._services.workers
        assert game.terms.level
        assert game.placing
        async with workers.move_queue.turn(game.player(game.side_to_act.other)):
            placed = await workers.for_moves.run(partial(arrange, game.terms.level, game.placing))
        async with self._services.transaction(game.place) as tx:
            if stored := await lookup.unchanged(tx.sql, game):
                await printed_setup.save(tx, stored, placed)

    async def _warm_up(self) -> None:
        """Start a worker ahead of the first move, which would otherwise have to wait for it."""
        if not (pool := self._services.workers.for_moves).is_started:
            await pool.run(warm_up)
