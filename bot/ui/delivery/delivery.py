"""One attempt to deliver one post, and how a screen declares what a kind of post does."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.model import Game, Member, Place, Viewer
from bot.model.post import OutboxRow, Post
from bot.play import OnArrival, Services
from bot.ui.delivery.channels import Channels
from bot.ui.feature import Feature
from bot.ui.interactions.responder import Responder
from bot.ui.messages import Catalogue, Message


class NeedsChannelError(Exception):
    """An answer to an interaction cannot do what a post asks, so the channel must be used."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """What a post's sender is handed: who will read the post, and the ways to send it."""

    row: OutboxRow
    services: Services
    features: Sequence[Feature]
    _channels: Channels
    responder: Responder | None
    """The interaction whose answer is to carry the post, if there is one."""
    game: Game | None
    """The post's game as it stands, if that has just been loaded."""

    @property
    def place(self) -> Place:
        return self.responder.request.place if self.responder else self.row.place

    @property
    def viewer(self) -> Viewer:
        """Everyone who can read the post's channel."""
        return self._channels.everyone_in(self.place)

    @property
    def missing_permissions(self) -> list[str]:
        return (
            self.responder.missing_here if self.responder else self._channels.missing_in(self.place)
        )

    def language(self, *players: Member | None) -> Catalogue:
        """The catalogue for a public message that is above all for these players."""
        if self.responder:
            return self.responder.say_between(*players)
        return self._channels.language_of(self.row.server, *players)

    def channels(self) -> Channels:
        """The bot's own access to channels, for what no answer to an interaction can do."""
        if self.responder:
            raise NeedsChannelError
        return self._channels

    async def send(self, message: Message, nonce: int | None = None) -> int | None:
        """Post a message, and return its id. Discord drops a second one with the same nonce."""
        if message.attachment and "attach_files" in self.missing_permissions:
            message = message.without_picture()
        if self.responder and not self.responder.is_forced_private:
            return await self.responder.publicly(message)
        return await self.channels().send(self.place, message, f"{nonce or self.row.id:x}")

    async def edit(self, message_id: int, message: Message) -> None:
        """Replace a message. That takes no request of the bot's own if it has just been pressed."""
        responder = self.responder
        if responder and responder.pressed_id == message_id and not responder.answered:
            await responder.replace(message)
        else:
            await self.channels().replace(self.place, message_id, message)

    def remove_controls(self, message_id: int | None) -> None:
        """Take the buttons off an old message, in the background and only if that is cheap."""
        if message_id and self.place.allows_posts:
            self._channels.remove_controls_soon(self.place, message_id)


_Send = Callable[[Delivery, Any], Awaitable[OnArrival | None]]


class Sender(NamedTuple):
    """A kind of post, and the function that words and sends one."""

    post: type[Post]
    send: _Send
    """Takes a Delivery and the post, and returns anything that is to be stored on arrival."""


def sends(post: type[Post]) -> Callable[[_Send], Sender]:
    """Declare the decorated function to be the sender of this kind of post."""
    return lambda send: Sender(post, send)
