"""A bounded queue that shares a limited number of slots fairly between members or servers."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager


class BusyError(Exception):
    """There is more work waiting than can be done in good time."""


class FairQueue:
    """A queue that shares a limited number of slots fairly between keys: members or servers.

    A free slot goes to the waiting key that holds the fewest, and keys that hold equally many take
    turns. A slot stays taken for `cooldown` seconds after its use, which makes a rate limit.
    """

    def __init__(
        self, *, slots: int, slots_each: int, waiting: int, waiting_each: int, cooldown: float = 0
    ) -> None:
        self.slots, self._slots_each, self.cooldown = slots, slots_each, cooldown
        self._most_waiting, self._most_waiting_each = waiting, waiting_each
        self._held: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}
        self._cooling: deque[tuple[float, Hashable]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def taken(self) -> int:
        self._hand_out()
        return self._held.total()

    @property
    def keys(self) -> int:
        """How many keys hold a slot or wait for one."""
        return len(self._held.keys() | self._waiting.keys())

    def has_room_for(self, key: Hashable) -> bool:
        """Whether this key would get a slot without waiting."""
        return self.taken < self.slots and self._held[key] < self._slots_each

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        with self.join(key) as my_turn:
            await my_turn
            yield

    @contextmanager
    def join(self, key: Hashable) -> Iterator[Awaitable[None]]:
        """Take a place in the queue at once, and yield an awaitable that waits for a slot.

        Leaving the block gives up the slot or the place. Raises BusyError if too many are waiting,
        in all or for this key.
        """
        if (
            len(self._waiting.get(key, ())) >= self._most_waiting_each
            or sum(map(len, self._waiting.values())) >= self._most_waiting
        ):
            raise BusyError
        loop = asyncio.get_running_loop()
        granted: asyncio.Future[None] = loop.create_future()
        self._waiting.setdefault(key, deque()).append(granted)
        self._hand_out()
        try:
            yield asyncio.shield(granted)
        finally:
            if granted.done():
                self._cooling.append((loop.time() + self.cooldown, key))
            else:
                self._stop_waiting(key, granted)
            self._hand_out()

    def _hand_out(self) -> None:
        loop = asyncio.get_running_loop()
        while self._cooling and self._cooling[0][0] <= loop.time():
            self._held -= Counter([self._cooling.popleft()[1]])
        while self._waiting and self._held.total() < self.slots:
            key = min(self._waiting, key=self._held.__getitem__)
            if self._held[key] >= self._slots_each:
                break
            self._held[key] += 1
            self._stop_waiting(key, granted := self._waiting[key][0])
            granted.set_result(None)
        if self._timer:
            self._timer.cancel()
        if self._waiting and self._cooling:
            self._timer = loop.call_at(self._cooling[0][0], self._hand_out)

    def _stop_waiting(self, key: Hashable, granted: "asyncio.Future[None]") -> None:
        """Take one waiter out of the queue, and move its key's other waiters to the back."""
        others = self._waiting.pop(key)
        others.remove(granted)
        if others:
            self._waiting[key] = others
