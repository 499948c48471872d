"""`Shard.serves`, in SQL."""

from collections.abc import Collection

from bot.model.place import Shard


def in_shards(shards: Collection[Shard]) -> str:
    [count] = {shard.of for shard in shards}
    return f"(server_id >> 22) % {count:d} IN ({', '.join(f'{shard.id:d}' for shard in shards)})"
