"""What every command and control is handed."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot import store
from bot.model import Game, Member
from bot.play.outbox import Failure, stuck_near
from bot.ui.delivery.channels import Channels
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.roster import LeftError, Roster
from bot.ui.feature import Feature
from bot.ui.interactions.responder import Responder
from bot.ui.messages import Button, Message
from bot.ui.messages.app_ids import Links
from bot.ui.messages.failures import best_effort
from bot.ui.messages.permissions import permission_names, stops_posts


@dataclass(slots=True, kw_only=True)
class Context(Responder):
    """What a command or a control is handed: its interaction, and the ways to other channels."""

    outbox: Outbox
    channels: Channels
    roster: Roster
    links: Links
    features: Sequence[Feature]
    _has_delivered: bool = False

    async def deliver(
        self, subject_id: int, receipt: Message, game: Game | None = None
    ) -> Failure | None:
        """Deliver a subject's posts: as the answer if it can carry them, or else by the channel.

        The receipt is given, in private, if nothing else answers. Returns any failure.
        """
        self._take_on(subject_id)
        is_here = not game or game.place.is_at(self.request.place)
        carried = is_here and await self.outbox.answer_with(subject_id, self, game)
        if not self.answered:
            with best_effort("give a receipt"):
                await self.privately(receipt)
        return None if carried else await self.outbox.send(subject_id, game)

    async def show(self, game: Game, receipt: Message | None = None) -> None:
        """Deliver a game's posts, after this private receipt if one is given."""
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
        """Deliver a game's posts after a press that may have come from a private screen.

        Discord shows an answer to that as a reply to the screen. So the screen goes only if the
        board can be posted by itself; elsewhere it stays, as the link to the new board.
        """
        if not self.pressed_in_private:
            await self.show(game)
            return
        receipt = Message(self.say("saved", game=game), controls=onward)
        if not self._may_post_at_once(game):
            await self.show(game, receipt)
            return
        self._take_on(game.id)
        with best_effort(f"give a receipt for game {game.id}"):
            await self.replace(receipt)
        if await self.outbox.send(game.id, game):
            await self.show(game)
            return
        with best_effort("remove a private screen"):
            await self.remove_screen()

    def _take_on(self, subject_id: int) -> None:
        """Note that the handler delivers this subject's posts, so that `finish` need not."""
        self._has_delivered = True
        self.request.enqueued.discard(subject_id)

    def _may_post_at_once(self, game: Game) -> bool:
        is_open = self.request.place.allows_posts and not stops_posts(self.missing_here)
        is_here = game.place.is_at(self.request.place)
        return is_here and is_open and self.channels.rate_limiter.has_room()

    async def look_up(self, member: Member) -> discord.Member | None:
        """Ask Discord about a member. Raises LeftError if they have left, as far as is known."""
        found = await self.roster.find(self.guild, member)
        if (
            self.guild
            and not found
            and await store.members.has_left(self.request.read, self.guild.id, member)
        ):
            raise LeftError
        return found

    async def finish(self) -> None:
        """Send the request's other posts, and give stuck ones near it another chance."""
        for subject_id in self.request.enqueued:
            self.outbox.send_soon(subject_id)
        for subject_id in [] if self._has_delivered else await stuck_near(self.request):
            if not self.outbox.is_sending(subject_id):
                await self.outbox.follow_up(subject_id, self)
        if self.is_forced_private and await stuck_near(self.request):
            with best_effort("say why a board is held"):
                await self.privately(Message(self.say("board-held", invite=self.links.invite)))
