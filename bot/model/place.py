"""Where something is shown."""

from typing import NamedTuple

NO_SERVER = 0


class Place(NamedTuple):
    server_id: int
    """NO_SERVER for a channel that is in none."""
    channel_id: int
    parent_id: int | None = None
    """The channel above, if this is a thread."""

    def thread(self, thread_id: int) -> "Place":
        return Place(self.server_id, thread_id, self.channel_id)

    def is_at(self, other: "Place") -> bool:
        return self.channel_id == other.channel_id

    def is_under(self, other: "Place") -> bool:
        return self.parent_id == other.channel_id


class Shard(NamedTuple):
    """The servers that one gateway connection serves."""

    id: int
    of: int

    def serves(self, server_id: int) -> bool:
        return (server_id >> 22) % self.of == self.id
