"""Which servers are whose, when there are several gateway connections."""

from typing import NamedTuple


class Shard(NamedTuple):
    """The servers that one gateway connection serves."""

    id: int
    of: int

    def serves(self, server_id: int) -> bool:
        return (server_id >> 22) % self.of == self.id


IN_SHARD = "(server_id >> 22) % :shard_count = :shard_id"
"""`Shard.serves`, in SQL."""
