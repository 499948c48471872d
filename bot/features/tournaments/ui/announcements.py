"""Sending a tournament's posts: its card, and what is announced in its channels."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding, lifecycle, posts
from bot.features.tournaments.actions.posts import TournamentPost
from bot.features.tournaments.rules.tournament import Phase, Status, Tournament
from bot.features.tournaments.ui import buttons, picture, wording
from bot.features.tournaments.ui.card import card, ways_to_look
from bot.play import OnArrival, Services
from bot.ui.delivery.delivery import Delivery, Sender, sends
from bot.ui.messages import Catalogue, Message, lines, mention

_UNKNOWN_MESSAGE = 10008

_Wording = Callable[[Services, Catalogue, Tournament, Any], Awaitable[Message | None]]


@sends(posts.Card)
async def show_card(delivery: Delivery, post: posts.Card) -> OnArrival | None:
    """Edit a tournament's card, or post it if it has none or someone has deleted it."""
    if not (tournament := await queries.get(delivery.services.read, post.tournament_id)):
        return None
    message = await card(delivery.services, delivery.language(), tournament)
    if tournament.message_id:
        try:
            await delivery.edit(tournament.message_id, message)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
        else:
            return None
    message_id = await delivery.send(message, nonce=tournament.id ^ (tournament.message_id or 0))
    return partial(lifecycle.save_card_id, tournament.id, message_id)


def _announces(kind: type[TournamentPost]) -> Callable[[_Wording], Sender]:
    """Declare the function that words this kind of post, or gives None if it is out of date."""

    async def send(word: _Wording, delivery: Delivery, post: TournamentPost) -> None:
        services = delivery.services
        tournament = await queries.get(services.read, post.tournament_id)
        if tournament and (message := await word(services, delivery.language(), tournament, post)):
            await delivery.send(message)

    return lambda word: Sender(kind, partial(send, word))


@_announces(posts.StartsSoon)
async def starts_soon(
    services: Services, say: Catalogue, tournament: Tournament, post: posts.StartsSoon
) -> Message | None:
    if tournament.phase is not Phase.OPEN:
        return None
    entrants = tournament.remaining[post.already_pinged :][: lifecycle.PINGS_A_REMINDER]
    pings = await finding.to_ping(services, [each.member for each in entrants])
    text = say("tournament-soon", tournament=tournament, starts_at=tournament.begins_at)
    return Message(lines(text, " ".join(map(mention, pings))), pings=pings)


@_announces(posts.PlayOnForRatings)
async def play_on(_: Services, say: Catalogue, tournament: Tournament, _post: object) -> Message:
    return Message(say("for-ratings-alone", tournament=tournament))


@_announces(posts.RoundBegun)
async def round_begun(
    _: Services, say: Catalogue, tournament: Tournament, post: posts.RoundBegun
) -> Message | None:
    if tournament.is_over or post.round not in (0, tournament.round):
        return None
    text = say("round-begins", tournament=tournament, round=post.round)
    return Message(text, controls=ways_to_look(say, tournament))


@_announces(posts.PlayerPaused)
async def player_paused(
    services: Services, say: Catalogue, tournament: Tournament, post: posts.PlayerPaused
) -> Message | None:
    entrant = tournament.entrant(post.seed)
    is_paused = entrant.status is Status.PAUSED and not tournament.is_over
    if not (is_paused and tournament.has_games_ahead(post.seed, services.now())):
        return None
    forfeits = tournament.format == "round-robin" and not tournament.is_league
    text = say("player-paused", tournament=tournament, player=entrant.member, forfeits=forfeits)
    style = discord.ButtonStyle.success
    return Message(
        text, controls=[buttons.come_back.button(say("button-im-back"), tournament.id, style=style)]
    )


@_announces(posts.PlayerRemoved)
async def player_removed(
    _: Services, say: Catalogue, tournament: Tournament, post: posts.PlayerRemoved
) -> Message:
    player = tournament.entrant(post.seed).member
    return Message(say("player-removed", tournament=tournament, player=player))


@_announces(posts.ResultSet)
async def result_set(
    services: Services, say: Catalogue, tournament: Tournament, post: posts.ResultSet
) -> Message:
    pairing = tournament.pairings[post.pairing_number - 1]
    told = await wording.pairing_lines(services, say, tournament, [pairing])
    podium = wording.podium_lines(say, tournament) if tournament.is_over else []
    return Message(lines(say("result-set", tournament=tournament), *told, *podium))


@_announces(posts.Ended)
async def ended(services: Services, say: Catalogue, tournament: Tournament, _: object) -> Message:
    head = lines(
        say("tournament-title", tournament=tournament),
        wording.state(say, tournament, services.now()),
    )
    if tournament.phase is Phase.CANCELLED:
        return Message(head)
    async with services.workers.extras_queue.turn(tournament.place.server_id):
        png = await services.workers.draw(picture.drawing_of(tournament))
    text = lines(head, *wording.podium_lines(say, tournament))
    return Message(text, picture.attachment(say, tournament, png), ways_to_look(say, tournament))
