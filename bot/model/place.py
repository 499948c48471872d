"""A channel, a thread or a DM, and what the bot may do there."""

from dataclasses import dataclass, field
from typing import NamedTuple

DIRECT_MESSAGES = 0
"""The server id under which every DM and group DM is stored."""


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, a thread or a DM. With no channel, it stands for the whole server."""

    server_id: int
    channel_id: int = 0
    parent_id: int | None = None
    """The channel above, if this is a thread."""
    has_bot: bool = field(default=True, compare=False)
    """False if the bot is known not to be a member of the server."""
    allows_listing: bool = field(default=True, compare=False)
    """Whether what happens here may be shown elsewhere. A private thread does not allow it."""
    allows_threads: bool = field(default=False, compare=False)
    """Whether a game that begins here gets a thread. It is known only during an interaction."""

    @property
    def is_dm(self) -> bool:
        return self.server_id == DIRECT_MESSAGES

    @property
    def allows_posts(self) -> bool:
        """Whether the bot may post unasked. If not, it can only answer commands and presses."""
        return self.has_bot and not self.is_dm

    @property
    def allows_ratings(self) -> bool:
        """Whether a game that begins here can be rated."""
        return self.allows_posts

    @property
    def queue_key(self) -> int:
        """The id by which work here is grouped for locks and queue limits.

        It is the server's id or, in a DM, the channel's.
        """
        return self.server_id or self.channel_id

    @property
    def top_channel_id(self) -> int:
        """The id of this channel or, for a thread, of the channel above it."""
        return self.parent_id or self.channel_id

    def thread(self, thread_id: int) -> "Place":
        return Place(self.server_id, thread_id, self.channel_id)

    def is_at(self, other: "Place") -> bool:
        """Whether this place and the other are the same channel."""
        return self.channel_id == other.channel_id

    def is_under(self, other: "Place") -> bool:
        """Whether this is a thread of the other channel."""
        return self.parent_id == other.channel_id

    def can_post_to(self, other: "Place") -> bool:
        """Whether a command given in this place can put a message in the other place.

        That must be this very channel or, where the bot may post unasked, in the same server.
        """
        return other.server_id == self.server_id and (self.allows_posts or self.is_at(other))


class Shard(NamedTuple):
    """One of the bot's connections to Discord's gateway: number `id` out of a total of `of`.

    Each serves its own share of the servers.
    """

    id: int
    of: int

    @classmethod
    def serving(cls, server_id: int, count: int) -> "Shard":
        return cls((server_id >> 22) % count, count)

    def serves(self, server_id: int) -> bool:
        return self == Shard.serving(server_id, self.of)
