"""The computer at the table: it notices its turn, thinks in a worker, and plays like anyone."""

from functools import partial
from typing import TYPE_CHECKING

from bot.ai.levels import arrange, choose_move
from bot.play.moving import computer_move
from bot.play.placing import computer_placing
from bot.play.recording import history_of
from bot.store.games import Game
from bot.ui.now import now
from bot.ui.visit import Visit

if TYPE_CHECKING:
    from bot.ui.client import Client

# With the time to store and draw the move, this stays within two seconds.
_SECONDS_A_MOVE = 1.7


class Computer:
    def __init__(self, client: "Client") -> None:
        self._client = client
        self._thinking: set[tuple[int, int]] = set()

    def wake(self, game: Game, visit: Visit | None = None) -> None:
        """Play if it is the computer's turn. The visit that made it so may carry the reply."""
        if game.computer_to_act and (game.id, game.revision) not in self._thinking:
            self._thinking.add((game.id, game.revision))
            self._client.spawn(self._take_turn(game, visit))

    async def _take_turn(self, game: Game, visit: Visit | None) -> None:
        try:
            played = await self._play(game)
        finally:
            self._thinking.discard((game.id, game.revision))
        if played:
            await self._client.courier.pass_on(played, visit)

    async def _play(self, game: Game) -> Game | None:
        """None if the game changed while the computer thought."""
        client, level = self._client, game.terms.level
        assert level
        if game.placing:
            arranged = await client.workers.run(partial(arrange, level, game.placing))
            return await computer_placing(client.db, game, arranged, now())
        history = await history_of(client.db.read, game)
        job = partial(choose_move, level, game.position, history, client.rng.getrandbits(32))
        move = await client.workers.think(job, _SECONDS_A_MOVE)
        return await computer_move(client.db, game, move, now())
