"""Sending a tournament's posts: its card, and what is announced in its channels."""

from functools import partial

import discord

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import lifecycle, posts
from bot.features.tournaments.rules.tournament import Phase, Status, Tournament
from bot.features.tournaments.ui import buttons, picture, wording
from bot.features.tournaments.ui.card import card, view_buttons
from bot.play import OnArrival
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Message, lines, mention

_UNKNOWN_MESSAGE = 10008


@sends(posts.Card)
async def show_card(delivery: Delivery, post: posts.Card) -> OnArrival | None:
    """Edit a tournament's status message, or post one if it has none or someone has deleted it.

    After posting, it returns a callback that stores the new message's id.
    """
    if not (tournament := await _load(delivery, post)):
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


@sends(posts.StartsSoon)
async def starts_soon(delivery: Delivery, post: posts.StartsSoon) -> None:
    say, tournament = delivery.language(), await _load(delivery, post)
    if not (tournament and tournament.phase is Phase.OPEN):
        return
    pings, sql = [], delivery.services.read
    for _, member, _ in tournament.remaining[post.already_pinged :][: lifecycle.PINGS_A_REMINDER]:
        if member.is_person and (await store.preferences.get(sql, member.id)).pings:
            pings.append(member.id)
    text = say("tournament-soon", tournament=tournament, starts_at=tournament.begins_at)
    await delivery.send(Message(lines(text, " ".join(map(mention, pings))), pings=pings))


@sends(posts.PlayOnForRatings)
async def play_on(delivery: Delivery, post: posts.PlayOnForRatings) -> None:
    say, tournament = delivery.language(), await _load(delivery, post)
    if tournament:
        await delivery.send(Message(say("for-ratings-alone", tournament=tournament)))


@sends(posts.RoundBegun)
async def round_begun(delivery: Delivery, post: posts.RoundBegun) -> None:
    say, tournament = delivery.language(), await _load(delivery, post)
    if tournament and not tournament.is_over and post.round in (0, tournament.round):
        text = say("round-begins", tournament=tournament, round=post.round)
        await delivery.send(Message(text, controls=view_buttons(say, tournament)))


@sends(posts.PlayerPaused)
async def player_paused(delivery: Delivery, post: posts.PlayerPaused) -> None:
    say, tournament = delivery.language(), await _load(delivery, post)
    if not tournament or tournament.is_over:
        return
    seed, member, status = tournament.entrant(post.seed)
    if status is Status.PAUSED and tournament.has_games_ahead(seed, delivery.services.now()):
        forfeits = tournament.format == "round-robin" and not tournament.is_league
        text = say("player-paused", tournament=tournament, player=member, forfeits=forfeits)
        style = discord.ButtonStyle.success
        back = buttons.come_back.button(say("button-im-back"), tournament.id, style=style)
        await delivery.send(Message(text, controls=[back]))


@sends(posts.PlayerRemoved)
async def player_removed(delivery: Delivery, post: posts.PlayerRemoved) -> None:
    if tournament := await _load(delivery, post):
        say, player = delivery.language(), tournament.entrant(post.seed).member
        await delivery.send(Message(say("player-removed", tournament=tournament, player=player)))


@sends(posts.ResultSet)
async def result_set(delivery: Delivery, post: posts.ResultSet) -> None:
    if tournament := await _load(delivery, post):
        say, pairing = delivery.language(), tournament.pairings[post.pairing_number - 1]
        [line] = await wording.pairing_lines(delivery.services, say, tournament, [pairing])
        podium = wording.podium_lines(say, tournament) if tournament.is_over else []
        await delivery.send(Message(lines(say("result-set", tournament=tournament), line, *podium)))


@sends(posts.Ended)
async def ended(delivery: Delivery, post: posts.Ended) -> None:
    if not (tournament := await _load(delivery, post)):
        return
    say, services = delivery.language(), delivery.services
    heading = wording.heading(say, tournament, services.now())
    if tournament.phase is Phase.CANCELLED:
        await delivery.send(Message(heading))
        return
    async with services.workers.extras_queue.turn(tournament.place.server_id):
        image = await picture.draw(services, say, tournament)
    text = lines(heading, *wording.podium_lines(say, tournament))
    await delivery.send(Message(text, image, view_buttons(say, tournament)))


async def _load(delivery: Delivery, post: posts.TournamentPost) -> Tournament | None:
    return await queries.get(delivery.services.read, post.tournament_id)
