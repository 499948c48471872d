"""One post: wording it for those who will see it, sending it, and telling `play` how that went."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

import discord

from bot.engine.board import Side
from bot.model.game import Game
from bot.model.member import Member
from bot.model.post import News, Post
from bot.model.visibility import Viewer
from bot.play.errors import UnavailableError
from bot.play.games import posts
from bot.play.games.posts import Report
from bot.play.services import Services
from bot.ui.delivery.channels import Channels, thread_name
from bot.ui.delivery.edits import Edits
from bot.ui.feature import Feature
from bot.ui.interactions.responder import Responder
from bot.ui.messages import failures
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.message import Message


@dataclass(frozen=True, slots=True)
class Audience:
    say: Catalogue
    viewer: Viewer
    features: Sequence[Feature]
    pings: Sequence[Side] = ()
    """The players who let themselves be pinged, and are not here already."""
    text_board: bool = False
    missing: Sequence[str] = ()
    """The permissions that the bot lacks in the channel."""
    may_play: bool = True


class Sender:
    def __init__(
        self,
        services: Services,
        channels: Channels,
        edits: Edits,
        message_of: Callable[[Services, Audience, Report], Awaitable[Message]],
        features: Sequence[Feature],
    ) -> None:
        self._services, self._channels, self._edits = services, channels, edits
        self._message_of, self._features = message_of, features
        self._unrecorded: dict[str, int | None] = {}
        """By nonce, the messages that have gone out while the database could not be told."""

    async def answer_with(self, post: Post, responder: Responder) -> None:
        """An interaction that fails says nothing of the channel, which is tried next."""
        game = None if post.news.is_upkeep else await posts.game_of(self._services, post.game_id)
        # A game that is waiting for its thread moves there as soon as that is made.
        if game and game.place.is_at(responder.request.place):
            await self._send(game, post, responder)

    async def post_to_channel(self, post: Post, server_id: int) -> None:
        # The turn comes first, so that the deadline on the board is not one that has waited too.
        async with self._channels.rate_limiter.queue.turn(server_id):
            if not (game := await posts.game_of(self._services, post.game_id)):
                return
            try:
                await (
                    self._keep_up(game, post)
                    if post.news.is_upkeep
                    else self._send(game, post, None)
                )
            except UnavailableError:
                raise
            except Exception as error:
                # A bug of ours counts as a try too, or it would hold up its channel for ever.
                if isinstance(error, failures.SEND_FAILURES):
                    failures.log_failure(f"post to the channel of game {game.id}", error)
                await posts.failed(self._services, game, for_good=failures.is_final(error))
                raise

    async def _send(self, game: Game, post: Post, responder: Responder | None) -> None:
        if post.news is News.THREAD:
            await self._open_thread(game, post)
        if post.nonce not in self._unrecorded:
            if not (report := await posts.report_of(self._services, game, post)):
                await posts.drop(self._services, game, post)
                return
            self._unrecorded[post.nonce] = await self._send_report(report, responder)
        await posts.arrived(self._services, game, post, self._unrecorded[post.nonce])
        del self._unrecorded[post.nonce]
        if responder and not responder.request.place.allows_posts:
            return
        if post.news.has_board:
            self._edits.remove_controls(game)
        if post.news is News.MOVED or (game.outcome and post.revision == game.revision):
            self._edits.refresh_challenge(game.place, game.challenge_id)
            self._edits.rename_thread(game)

    async def _keep_up(self, game: Game, post: Post) -> None:
        with failures.best_effort(f"see to the {post.news} of game {game.id}"):
            if post.news is News.ARCHIVE:
                await self._channels.archive(game.place)
            elif game.board_id and (report := await posts.report_of(self._services, game, post)):
                board = await self._message_of(
                    self._services, await self._audience(game, None), report
                )
                await self._channels.reword(game.place, game.board_id, board)
        await posts.drop(self._services, game, post)

    async def _open_thread(self, game: Game, post: Post) -> None:
        name = thread_name(await self._language(game), game)
        try:
            if game.place.parent_id:
                await self._channels.open_thread(game.place, name)
            else:
                thread_id = await self._channels.open_thread_without_message(game.place, name)
                await posts.thread_opened(self._services, game, post, thread_id)
        except failures.SEND_FAILURES as error:
            # With no clear answer the thread may be there after all, and a second try finds out.
            if not (post.attempts or failures.is_refusal(error)):
                raise
            failures.log_failure("open a thread", error)
            await posts.thread_refused(self._services, game)
            self._edits.refresh_challenge(game.place, game.challenge_id)

    async def _send_report(self, report: Report, responder: Responder | None) -> int | None:
        game, audience = report.game, await self._audience(report.game, responder)

        async def send(report: Report) -> int | None:
            message = await self._message_of(self._services, audience, report)
            if responder:
                return await responder.publicly(message)
            return await self._channels.send(game.place, message, report.post.nonce)

        try:
            return await send(report)
        except discord.HTTPException as error:
            if error.code != failures.BLOCKED_BY_AUTOMOD:
                raise
        # The players' names are the only words in it that are not ours.
        gold, blue = (
            Member(each.id, audience.say(f"side-{side}")) if each.is_person else each
            for side, each in zip(Side, (game.gold, game.blue), strict=True)
        )
        nameless = replace(game, gold=gold, blue=blue)
        return await send(report._replace(game=nameless))

    async def _audience(self, game: Game, responder: Responder | None) -> Audience:
        chosen, now = game.preferences, self._services.now()
        return Audience(
            say=responder.say_between(game.gold, game.blue)
            if responder
            else await self._language(game),
            pings=[side for side in Side if chosen[side].pings and not game.is_present(side, now)],
            text_board=any(each.text_board for each in chosen.values()),
            missing=responder.missing_here if responder else self._channels.missing_in(game.place),
            viewer=self._channels.everyone_in(responder.request.place if responder else game.place),
            features=self._features,
        )

    async def _language(self, game: Game) -> Catalogue:
        server = await posts.server_of(self._services, game.place.server_id)
        return self._channels.language_of(server, game.gold, game.blue)
