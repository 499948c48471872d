"""A tournament's card, which is kept up to date, and what is announced in its channel."""

from discord import ButtonStyle

from bot.features.tournaments.actions import finding
from bot.features.tournaments.actions.lifecycle import PINGS_A_REMINDER
from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import Phase, Status, Tournament
from bot.features.tournaments.ui import buttons, picture, wording
from bot.model.notice import Topic
from bot.play.services import Services
from bot.ui.delivery.notices import Occasion
from bot.ui.delivery.notices import wording as words_for
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button
from bot.ui.messages.markup import lines, mention
from bot.ui.messages.message import Message

_MOST_NAMED, _MOST_STANDINGS, _MOST_PAIRINGS = 20, 8, 6
_SECONDS_TO_DRAW = 30


async def card(services: Services, say: Catalogue, tournament: Tournament) -> Message:
    head = [
        say("tournament-title", tournament=tournament),
        wording.about(say, tournament),
        wording.state(say, tournament, services.now()),
    ]
    if not tournament.started_at:
        names = [say("just-a-name", player=each.member) for each in tournament.remaining]
        more = [say("others", count=len(names) - _MOST_NAMED)] * (len(names) > _MOST_NAMED)
        joined = say(
            "tournament-entrants",
            count=len(names),
            names=say.join(names[:_MOST_NAMED] + more or [""], "and"),
        )
        body = [] if tournament.is_over else [joined]
    else:
        body = wording.standing_lines(say, tournament, standings(tournament)[:_MOST_STANDINGS])
        body.append(say("standings-legend"))
        present = [] if tournament.is_over else wording.present_pairings(tournament)
        if told := await wording.pairing_lines(services, say, tournament, present[:_MOST_PAIRINGS]):
            more = [say("and-more", count=len(present) - len(told))] * (len(present) > len(told))
            body += [say("pairings-title"), *told, *more]
    return Message(lines(*head, *body), controls=_buttons(say, tournament, services.now()))


def _buttons(say: Catalogue, tournament: Tournament, now: int) -> list[Button]:
    id_, is_running = tournament.id, tournament.phase is Phase.RUNNING
    is_anyone_paused = any(each.status is Status.PAUSED for each in tournament.entrants)
    is_open = tournament.takes_entries(now)
    shown = [
        is_open and buttons.join.button(say("button-join"), id_, style=ButtonStyle.success),
        is_open and tournament.ends_at and buttons.pause.button(say("button-pause"), id_),
        is_running and is_anyone_paused and buttons.come_back.button(say("button-im-back"), id_),
        not tournament.is_over and buttons.leave.button(say("button-leave"), id_),
        tournament.phase is Phase.OPEN
        and buttons.start.button(say("button-start"), id_, style=ButtonStyle.primary),
    ]
    return [each for each in shown if isinstance(each, Button)] + _ways_to_look(say, tournament)


def _ways_to_look(say: Catalogue, tournament: Tournament) -> list[Button]:
    table = buttons.show_standings.button(say("button-standings"), tournament.id, 1)
    games = buttons.show_pairings.button(say("button-pairings"), tournament.id, 1)
    return [] if not tournament.started_at else [table] if tournament.is_over else [games, table]


@words_for(Topic.CARD)
async def card_notice(occasion: Occasion, tournament_id: int) -> Message | None:
    tournament = await finding.stored(occasion.services, tournament_id)
    return await card(occasion.services, occasion.say, tournament) if tournament else None


@words_for(Topic.SOON)
async def soon_notice(occasion: Occasion, tournament_id: int, skip: int) -> Message | None:
    tournament = await finding.stored(occasion.services, tournament_id)
    if not tournament or tournament.phase is not Phase.OPEN:
        return None
    members = [each.member for each in tournament.remaining[skip : skip + PINGS_A_REMINDER]]
    pings = await finding.to_ping(occasion.services, members)
    text = occasion.say("tournament-soon", tournament=tournament, starts_at=tournament.begins_at)
    return Message(lines(text, " ".join(map(mention, pings))), pings=pings)


@words_for(Topic.FOR_RATINGS)
async def for_ratings_notice(occasion: Occasion, tournament_id: int) -> Message | None:
    found = await finding.stored(occasion.services, tournament_id)
    return Message(occasion.say("for-ratings-alone", tournament=found)) if found else None


@words_for(Topic.ROUND)
async def round_notice(occasion: Occasion, tournament_id: int, round_: int) -> Message | None:
    say, tournament = occasion.say, await finding.stored(occasion.services, tournament_id)
    if not tournament or tournament.is_over or round_ not in (0, tournament.round):
        return None
    text = say("round-begins", tournament=tournament, round=round_)
    return Message(text, controls=_ways_to_look(say, tournament))


@words_for(Topic.PAUSED)
async def paused_notice(occasion: Occasion, tournament_id: int, seed: int) -> Message | None:
    say, tournament = occasion.say, await finding.stored(occasion.services, tournament_id)
    if not tournament or tournament.is_over or tournament.entrant(seed).status is not Status.PAUSED:
        return None
    if not tournament.has_games_ahead(seed, occasion.services.now()):
        return None
    player = tournament.entrant(seed).member
    forfeits = tournament.format == "round-robin" and not tournament.is_league
    text = say("player-paused", tournament=tournament, player=player, forfeits=forfeits)
    back = buttons.come_back.button(say("button-im-back"), tournament_id, style=ButtonStyle.success)
    return Message(text, controls=[back])


@words_for(Topic.REMOVED)
async def removed_notice(occasion: Occasion, tournament_id: int, seed: int) -> Message | None:
    if not (found := await finding.stored(occasion.services, tournament_id)):
        return None
    return Message(
        occasion.say("player-removed", tournament=found, player=found.entrant(seed).member)
    )


@words_for(Topic.RESULT_SET)
async def result_notice(occasion: Occasion, tournament_id: int, number: int) -> Message | None:
    services, say, *_ = occasion
    if not (tournament := await finding.stored(services, tournament_id)):
        return None
    told = await wording.pairing_lines(services, say, tournament, [tournament.pairings[number - 1]])
    podium = wording.podium_lines(say, tournament) if tournament.is_over else []
    return Message(lines(say("result-set", tournament=tournament), *told, *podium))


@words_for(Topic.ENDED)
async def ended_notice(occasion: Occasion, tournament_id: int) -> Message | None:
    services, say, *_ = occasion
    if not (tournament := await finding.stored(services, tournament_id)):
        return None
    head = lines(
        say("tournament-title", tournament=tournament),
        wording.state(say, tournament, services.now()),
    )
    if tournament.phase is Phase.CANCELLED:
        return Message(head)
    async with services.workers.extras_queue.turn(tournament.place.server_id):
        png = await services.workers.for_extras.run(
            picture.drawing_of(tournament), _SECONDS_TO_DRAW
        )
    text = lines(head, *wording.podium_lines(say, tournament))
    return Message(text, picture.attachment(say, tournament, png), _ways_to_look(say, tournament))
