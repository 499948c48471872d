"""The Context object that every command and button handler receives."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot import store
from bot.model import Game, Member
from bot.play.outbox import Failure, stuck_here
from bot.ui.delivery.channels import Channels
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.roster import LeftError, Roster
from bot.ui.feature import Feature
from bot.ui.interactions.responder import Responder
from bot.ui.messages import Button, Message
from bot.ui.messages.app_ids import Links
from bot.ui.messages.failures import best_effort, time_limit
from bot.ui.messages.permissions import permission_names, stops_posts


@dataclass(slots=True, kw_only=True)
class Context(Responder):
    """One interaction being handled, with the means to answer it and to deliver its posts."""

    outbox: Outbox
    channels: Channels
    roster: Roster
    links: Links
    features: Sequence[Feature]
    _has_delivered: bool = False

    async def deliver(
        self, subject_id: int, receipt: Message, game: Game | None = None
    ) -> Failure | None:
        """Send the queued posts about a game, challenge or other subject. Return any failure.

        They go as the interaction's answer if they can, and otherwise as ordinary channel messages.
        `receipt` is sent privately if nothing else has answered the interaction. The posts of a
        `game` that is in another channel are never the answer.
        """
        self._mark_delivered(subject_id)
        is_here = not game or game.place.is_at(self.request.place)
        carried = is_here and await self.outbox.answer_with(subject_id, self, game)
        if not self.answered:
            with best_effort("give a receipt"):
                await self.privately(receipt)
        return None if carried else await self.outbox.send(subject_id, game)

    async def show(self, game: Game, receipt: Message | None = None) -> None:
        """Send a game's queued posts, such as its new board, after the private message `receipt`.

        With no `receipt`, the member is told "saved" only if no post answers the interaction. They
        are also told if the bot can no longer post in a running game's channel.
        """
        self.outbox.expect_computer(game, self)
        if receipt:
            with best_effort(f"give a receipt for game {game.id}"):
                await self.next_screen(receipt)
        failure = await self.deliver(game.id, Message(self.say("saved", game=game)), game)
        if failure is Failure.SHUT and not game.outcome:
            missing = permission_names(self.say, self.channels.missing_in(game.place))
            text = self.say("undelivered", game=game, lacking=bool(missing), missing=missing)
            with best_effort(f"say that game {game.id} is cut off"):
                await self.privately(Message(text))

    async def close_screen_and_show(self, game: Game, *onward: Button) -> None:
        """Send a game's queued posts, and delete the private message that was pressed, if any.

        Discord shows an answer as a reply to the pressed message. So that is deleted only if the
        board can be posted in this channel as an ordinary message. Otherwise it becomes a link to
        the game, with the `onward` buttons.
        """
        if not self.pressed_in_private:
            await self.show(game)
            return
        receipt = Message(self.say("saved", game=game), controls=onward)
        here = self.request.place
        can_post = here.allows_posts and not stops_posts(self.missing_here)
        if not (game.place.is_at(here) and can_post and self.channels.rate_limiter.has_room()):
            await self.show(game, receipt)
            return
        self._mark_delivered(game.id)
        with best_effort(f"give a receipt for game {game.id}"):
            await self.replace(receipt)
        if await self.outbox.send(game.id, game):
            await self.show(game)
            return
        with best_effort("remove a private screen"):
            async with time_limit():
                await self.interaction.delete_original_response()

    def _mark_delivered(self, subject_id: int) -> None:
        """Note that the handler delivers this subject's posts, so that `finish` need not."""
        self._has_delivered = True
        self.request.enqueued.discard(subject_id)

    async def look_up(self, member: Member) -> discord.Member | None:
        """Fetch a member of this server from Discord, or return None if Discord does not say.

        Raise LeftError if Discord, or failing that the database, says that they have left.
        """
        found = await self.roster.find(self.guild, member)
        if found or not self.guild:
            return found
        if await store.members.has_left(self.request.read, self.guild.id, member):
            raise LeftError
        return None

    async def finish(self) -> None:
        """After the handler has run, send the posts that it queued but did not deliver.

        If it delivered none, also retry earlier unsent posts in this channel and in the member's
        games in its threads. If such posts remain and Discord would show them to this member alone,
        tell the member so.
        """
        for subject_id in self.request.enqueued:
            self.outbox.send_soon(subject_id)
        for subject_id in [] if self._has_delivered else await stuck_here(self.request):
            if not self.outbox.is_sending(subject_id):
                await self.outbox.follow_up(subject_id, self)
        if self.is_forced_private and await stuck_here(self.request):
            with best_effort("say why a board is held"):
                await self.privately(Message(self.say("board-held", invite=self.links.invite)))
