"""Sending a tournament's posts: its card, and what is announced in its channels."""

from functools import partial

import discord

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions import lifecycle, posts
from bot.features.tournaments.actions.discipline import Penalty
from bot.features.tournaments.rules.tournament import Phase, Role, Status, Tournament
from bot.features.tournaments.ui import entries, picture, wording
from bot.features.tournaments.ui.card import card, im_here_button, join_button, view_buttons
from bot.features.tournaments.ui.pairings import pairing_lines, pairing_text
from bot.features.tournaments.ui.standings import podium_lines
from bot.model import Member
from bot.play import OnArrival
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Button, Message, lines, mention
from bot.ui.messages.languages import first_catalogue
from bot.ui.screens.dms import send_dm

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


@sends(posts.Invitation)
async def invite(delivery: Delivery, post: posts.Invitation) -> None:
    """Ping the followers of a series who have not joined this week's tournament."""
    say, tournament = delivery.language(), await _load(delivery, post)
    now = delivery.services.now()
    if not (tournament and tournament.phase is Phase.OPEN and now < (tournament.starts_at or 0)):
        return
    followers = await queries.roles.holders(delivery.services.read, tournament, Role.FOLLOWER)
    if pings := [each.id for each in _batch_of(post, followers) if not tournament.entry_of(each)]:
        text = say("tournament-today", tournament=tournament, start_time=tournament.starts_at)
        stop = entries.follow.button(say("button-stop-reminding"), tournament.id, 0)
        await _ping(delivery, text, [join_button(say, tournament), stop], pings)


@sends(posts.Changed)
async def changed(delivery: Delivery, post: posts.Changed) -> None:
    say, tournament = delivery.language(), await _load(delivery, post)
    if tournament and tournament.phase is Phase.OPEN:
        text = lines(
            say("tournament-changed", tournament=tournament),
            wording.terms_line(say, tournament),
            wording.status_line(say, tournament, delivery.services.now()),
        )
        leave = entries.leave.button(say("button-leave"), tournament.id)
        await _ping(delivery, text, [leave], await _entrants_to_ping(delivery, post, tournament))


@sends(posts.StartsSoon)
async def starts_soon(delivery: Delivery, post: posts.StartsSoon) -> None:
    say, tournament = delivery.language(), await _load(delivery, post)
    if tournament and tournament.is_checking_in:
        facts = {"starts_at": tournament.starts_at, "required": tournament.needs_check_in}
        text = say("tournament-soon", tournament=tournament, **facts)
        pings = await _entrants_to_ping(delivery, post, tournament)
        await _ping(delivery, text, [im_here_button(say, tournament)], pings)


@sends(posts.StartsSoonDm)
async def starts_soon_by_dm(delivery: Delivery, post: posts.StartsSoonDm) -> OnArrival | None:
    reader = await store.preferences.recipient_of_dm(sql := delivery.services.read, post.dm_id)
    tournament = await queries.tournaments.get(sql, post.tournament_id)
    if not (reader and tournament and tournament.is_checking_in and tournament.entry_of(reader)):
        return None
    facts = {"starts_at": tournament.starts_at, "required": tournament.needs_check_in}
    text = first_catalogue(reader.language)("tournament-soon-dm", tournament=tournament, **facts)
    return await send_dm(delivery, reader, Message(text))


@sends(posts.Held)
async def held(delivery: Delivery, post: posts.Held) -> None:
    say, tournament = delivery.language(), await _load(delivery, post)
    if tournament and not tournament.is_over and tournament.is_held(delivery.services.now()):
        await delivery.send(Message(say("round-held", tournament=tournament)))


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
    seed, member, status, _ = tournament.entrant(post.seed)
    if status is Status.PAUSED and tournament.has_games_ahead(seed, delivery.services.now()):
        forfeits = tournament.format == "round-robin" and not tournament.is_league
        text = say("player-paused", tournament=tournament, player=member, forfeits=forfeits)
        style = discord.ButtonStyle.success
        back = entries.come_back.button(say("button-im-back"), tournament.id, style=style)
        await delivery.send(Message(text, controls=[back]))


@sends(posts.PlayerRemoved)
async def player_removed(delivery: Delivery, post: posts.PlayerRemoved) -> None:
    if tournament := await _load_unless_renumbered(delivery, post):
        say, player = delivery.language(), tournament.entrant(post.seed).member
        await delivery.send(Message(say("player-removed", tournament=tournament, player=player)))


@sends(posts.Disqualified)
async def disqualified(delivery: Delivery, post: posts.Disqualified) -> None:
    if tournament := await _load_unless_renumbered(delivery, post):
        say, player = delivery.language(), tournament.entrant(post.seed).member
        text = lines(
            say("player-disqualified", tournament=tournament, player=player),
            *(say(f"penalty-{each.name}") for each in Penalty(post.penalties)),
            *(podium_lines(say, tournament) if post.phase == Phase.FINISHED else []),
        )
        await delivery.send(Message(text))


@sends(posts.ResultSet)
async def result_set(delivery: Delivery, post: posts.ResultSet) -> None:
    if tournament := await _load(delivery, post):
        say, pairing = delivery.language(), tournament.pairings[post.pairing_number - 1]
        old = pairing._replace(winner=post.old_winner, how=post.old_how)
        text = lines(
            say("result-set", tournament=tournament, round=pairing.round),
            *await pairing_lines(delivery.services, say, tournament, [pairing]),
            say("result-was", old=pairing_text(say, tournament, old)) if old.winner else None,
            *(podium_lines(say, tournament) if tournament.is_over else []),
        )
        await delivery.send(Message(text))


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
    text = lines(heading, *podium_lines(say, tournament))
    await delivery.send(Message(text, image, view_buttons(say, tournament)))


async def _load(delivery: Delivery, post: posts.TournamentPost) -> Tournament | None:
    return await queries.tournaments.get(delivery.services.read, post.tournament_id)


async def _load_unless_renumbered(
    delivery: Delivery, post: posts.PlayerRemoved | posts.Disqualified
) -> Tournament | None:
    """Load a post's tournament, or return None if it has begun since, which changes its seeds."""
    tournament = await _load(delivery, post)
    return None if tournament and tournament.started_at and post.phase == Phase.OPEN else tournament


def _batch_of(post: posts.Pinging, members: list[Member]) -> list[Member]:
    """Return the part of a list of members that this post pings."""
    return members[post.already_pinged :][: posts.PINGS_A_POST]


async def _entrants_to_ping(
    delivery: Delivery, post: posts.Pinging, tournament: Tournament
) -> list[int]:
    return [
        each.id
        for each in _batch_of(post, [entrant.member for entrant in tournament.remaining])
        if each.is_person and (await store.preferences.get(delivery.services.read, each.id)).pings
    ]


async def _ping(delivery: Delivery, text: str, buttons: list[Button], pings: list[int]) -> None:
    await delivery.send(Message(lines(text, " ".join(map(mention, pings))), None, buttons, pings))
