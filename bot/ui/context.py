"""What a feature's handler is handed: its interaction, and the ways to the game's channel."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.model.game import Game
from bot.model.member import Member
from bot.play.games import posts
from bot.ui.delivery.channels import Channels
from bot.ui.delivery.edits import Edits
from bot.ui.delivery.outbox import Outbox, Sent
from bot.ui.delivery.roster import LeftError, Roster
from bot.ui.feature import Feature
from bot.ui.interactions.responder import Responder
from bot.ui.messages.controls import Button
from bot.ui.messages.failures import best_effort
from bot.ui.messages.links import Links
from bot.ui.messages.message import Message
from bot.ui.messages.permissions import permission_names, stops_posts


@dataclass(slots=True, kw_only=True)
class Context(Responder):
    outbox: Outbox
    edits: Edits
    channels: Channels
    roster: Roster
    links: Links
    features: Sequence[Feature]
    _has_shown: bool = False

    async def show(self, game: Game, receipt: Message | None = None) -> None:
        """Deliver a game's posts: as the answer, if the interaction came from its channel.

        A receipt goes first, in private. Failing to send it stops nothing.
        """
        self._has_shown = True
        self.outbox.expect_reply(game, self)
        if receipt:
            with best_effort(f"give a receipt for game {game.id}"):
                await self.next_screen(receipt)
        sent = await self.outbox.send_as_answer(game, self)
        if not self.answered:
            with best_effort(f"point to game {game.id}"):
                await self.privately(Message(self.say("saved", game=game)))
        if not sent and await self.outbox.send(game) is Sent.NEVER and not game.outcome:
            missing = permission_names(self.say, self.channels.missing_in(game.place))
            text = self.say("undelivered", game=game, lacking=bool(missing), missing=missing)
            with best_effort(f"say that game {game.id} is cut off"):
                await self.privately(Message(text))
        await self._explain_held_boards()

    async def close_screen_and_show(self, game: Game, *onward: Button) -> None:
        """The same, for a press that may have come from a private screen.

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
        with best_effort(f"give a receipt for game {game.id}"):
            await self.replace(receipt)
        if await self.outbox.send(game) is not Sent.NOW:
            await self.show(game)
            return
        with best_effort("remove a private screen"):
            await self.remove_screen()

    def _may_post_at_once(self, game: Game) -> bool:
        is_open = self.request.place.allows_posts and not stops_posts(self.missing_here)
        is_here = game.place.is_at(self.request.place)
        return is_here and is_open and self.channels.rate_limiter.has_room()

    async def look_up(self, member: Member) -> discord.Member | None:
        """Raises LeftError. If Discord does not say in time, what it said last holds."""
        found = await self.roster.find(self.guild, member)
        if self.guild and not found and await self.request.is_known_to_have_left(member):
            raise LeftError
        return found

    async def finish(self) -> None:
        if not self._has_shown:
            await self.outbox.retry_near(self)
            await self._explain_held_boards()

    async def _explain_held_boards(self) -> None:
        if self.is_forced_private and await posts.failed_near(self.request):
            with best_effort("say why a board is held"):
                await self.privately(Message(self.say("board-held", invite=self.links.invite)))
