"""The Delivery that a sender function receives, and the `@sends` decorator that declares one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from bot.engine import Side
from bot.model import Game, Member, Place, Viewer
from bot.model.post import OutboxRow, Post
from bot.play import OnArrival, Services
from bot.ui.delivery.channels import Channels
from bot.ui.delivery.roster import LeftError, Roster
from bot.ui.feature import Feature
from bot.ui.interactions.responder import Responder
from bot.ui.messages import Catalogue, Message
from bot.ui.messages.languages import first_catalogue, public_catalogue
from bot.ui.places import viewer_of


class NeedsChannelError(Exception):
    """The post cannot be sent as an interaction's answer, and must go through the channel."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """One attempt to deliver a queued post: who will read it, and the means to send or edit."""

    row: OutboxRow
    services: Services
    features: Sequence[Feature]
    _channels: Channels
    _roster: Roster
    responder: Responder | None
    """The interaction whose answer is to carry the post, if there is one."""
    game: Game | None
    """The post's game, if the caller has just loaded it."""

    @property
    def place(self) -> Place:
        return self.responder.request.place if self.responder else self.row.place

    @property
    def viewer(self) -> Viewer:
        """The Viewer that stands for everyone who can read the post's channel."""
        return viewer_of(self._channels.client, self.place)

    @property
    def missing_permissions(self) -> list[str]:
        if self.responder:
            return self.responder.missing_here
        return self._channels.missing_in(self.place)

    def language(self, *players: Member | None) -> Catalogue:
        """Choose the language of a public message that is mainly for these players."""
        if self.responder:
            return self.responder.say_between(*players)
        server = self.row.server
        guild = self._channels.client.get_guild(server.id)
        locale = guild.preferred_locale if guild else None
        return public_catalogue(server, Place(server.id), locale, players)

    def language_of_player(self, game: Game, side: Side) -> Catalogue:
        """Choose the language of what a game's public message says to one of its players.

        It is their own if their opponent speaks another, and otherwise that of the whole message.
        """
        shared = self.language(*game.players)
        own, other = game.player(side).language, game.player(side.other).language
        return first_catalogue(own, shared.language) if other and other != own else shared

    def channels(self) -> Channels:
        """Return the bot's own access to channels, for a post that needs more than an answer.

        If this delivery is an interaction's answer, raise NeedsChannelError instead, so that the
        post is tried again outside the interaction.
        """
        if self.responder:
            raise NeedsChannelError
        return self._channels

    async def would_reach(self, member: Member) -> bool:
        """Whether the bot can post in the post's channel, and the member can view that channel.

        For a thread, the member's access to its parent channel is checked. If Discord does not say
        what the member can view, they are assumed to see it.
        """
        if await self.channels().is_shut(self.place):
            return False
        client, place = self._channels.client, self.place
        try:
            user = await self._roster.find(client.get_guild(place.server_id), member)
        except LeftError:
            return False
        can_view = user and viewer_of(client, place, user).can_view_channel(place.top_channel_id)
        return can_view is not False

    async def send(self, message: Message, nonce: int | None = None) -> int | None:
        """Send a public message, as the interaction's answer if there is one. Return its id.

        Otherwise it is posted in the channel, with `nonce` (by default the post's id) so that
        Discord drops a duplicate. If the bot may not attach files, a picture is replaced by text.
        """
        if message.attachment and "attach_files" in self.missing_permissions:
            message = message.without_picture()
        if self.responder and not self.responder.is_forced_private:
            return await self.responder.publicly(message)
        route = partial(self.channels().at(self.place).send, nonce=f"{nonce or self.row.id:x}")
        return (await message.send(self._channels.ids, route)).id

    async def edit(self, message_id: int, message: Message) -> None:
        """Replace a message. If its button was just pressed, the edit is the press's answer."""
        responder = self.responder
        if responder and responder.pressed_id == message_id and not responder.answered:
            await responder.replace(message)
        else:
            old = self.channels().at(self.place).get_partial_message(message_id)
            await message.send(self._channels.ids, old.edit, is_edit=True)

    def remove_controls(self, message_id: int | None) -> None:
        """Remove an old message's buttons in the background, unless the bot is under load."""
        if message_id and self.place.allows_posts:
            self._channels.remove_controls_soon(self.place, message_id)


_Send = Callable[[Delivery, Any], Awaitable[OnArrival | None]]


class Sender(NamedTuple):
    """A type of post, paired with the function that writes and sends its message."""

    post: type[Post]
    send: _Send
    """Takes a Delivery and the post, and returns anything that is to be stored on arrival."""


def sends(post: type[Post]) -> Callable[[_Send], Sender]:
    """Turn the decorated function into the `Sender` of this kind of post."""
    return lambda send: Sender(post, send)
