"""Bringing old messages up to date. If that fails, their controls still answer truthfully."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.concurrency.fair_queue import BusyError
from bot.model.challenge import Challenge
from bot.model.game import Game
from bot.model.offer import Offer
from bot.model.place import Place
from bot.play.challenges import challenges
from bot.play.games import posts
from bot.play.services import ChallengeClosed, Event, OfferLapsed, Services
from bot.ui.delivery.channels import Channels, thread_name
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.failures import best_effort
from bot.ui.messages.message import Message


class Edits:
    """Each is made in the background."""

    def __init__(
        self,
        services: Services,
        channels: Channels,
        challenge_message: Callable[[Catalogue, Challenge, Game | None], Message],
        lapsed_message: Callable[[Catalogue, Game, Offer], Message],
    ) -> None:
        self._services, self._channels = services, channels
        self._challenge_message, self._lapsed_message = challenge_message, lapsed_message

    def on_event(self, event: Event) -> None:
        if isinstance(event, ChallengeClosed):
            self.refresh_challenge(event.challenge.place, event.challenge.id)
        elif isinstance(event, OfferLapsed):
            self._services.tasks.spawn(partial(self._close_offer, *event))

    def refresh_challenge(self, place: Place, challenge_id: int | None) -> None:
        if challenge_id:
            self._services.tasks.spawn(partial(self._refresh_challenge, place, challenge_id))

    def rename_thread(self, game: Game) -> None:
        if game.outcome and game.place.parent_id:
            self._services.tasks.spawn(partial(self._rename_thread, game))

    def remove_controls(self, game: Game) -> None:
        """From the game's last board. Under load, this is the first thing to go."""
        if game.board_id and self._channels.rate_limiter.has_room():
            self._services.tasks.spawn(partial(self._remove_controls, game, game.board_id))

    async def _refresh_challenge(self, place: Place, challenge_id: int) -> None:
        with best_effort(f"edit the message of challenge {challenge_id}"), suppress(BusyError):
            async with self._channels.rate_limiter.request(place.server_id):
                challenge, game = await challenges.as_it_stands(self._services, challenge_id)
                if not (challenge and challenge.message_id):
                    return
                server = await posts.server_of(self._services, challenge.place.server_id)
                if not challenge.place.allows_posts:
                    return
                say = self._channels.language_of(server, challenge.challenger, challenge.opponent)
                new = self._challenge_message(say, challenge, game)
                await self._channels.replace(challenge.place, challenge.message_id, new)

    async def _rename_thread(self, game: Game) -> None:
        server = await posts.server_of(self._services, game.place.server_id)
        name = thread_name(self._channels.language_of(server, game.gold, game.blue), game)
        with best_effort(f"rename the thread of game {game.id}"), suppress(BusyError):
            await self._channels.name_after_result(game, name)

    async def _close_offer(self, game: Game, offer: Offer) -> None:
        server = await posts.server_of(self._services, game.place.server_id)
        if not (offer.message_id and game.place.allows_posts):
            return
        say = self._channels.language_of(server, game.gold, game.blue)
        with best_effort(f"close an offer in game {game.id}"), suppress(BusyError):
            async with self._channels.rate_limiter.request(game.place.server_id):
                lapsed = self._lapsed_message(say, game, offer)
                await self._channels.replace(game.place, offer.message_id, lapsed)

    async def _remove_controls(self, game: Game, board_id: int) -> None:
        with best_effort(f"take the controls off a board of game {game.id}"), suppress(BusyError):
            async with self._channels.rate_limiter.request(game.place.server_id):
                await self._channels.at(game.place).get_partial_message(board_id).edit(view=None)
