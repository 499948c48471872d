"""A tournament's card: the message that shows its current state, edited as that changes."""

from discord import ButtonStyle

from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import Phase, Status, Tournament
from bot.features.tournaments.ui import buttons, wording
from bot.play import Services
from bot.ui.messages import Button, Catalogue, Message, lines

_MOST_NAMED, _MOST_STANDINGS, _MOST_PAIRINGS = 20, 8, 6


async def card(services: Services, say: Catalogue, tournament: Tournament) -> Message:
    head = [
        say("tournament-title", tournament=tournament),
        wording.terms_line(say, tournament),
        wording.status_line(say, tournament, services.now()),
    ]
    if not tournament.started_at:
        names = [say("just-a-name", player=each.member) for each in tournament.remaining]
        if (count := len(names)) > _MOST_NAMED:
            names[_MOST_NAMED:] = [say("others", count=count - _MOST_NAMED)]
        joined = say("tournament-entrants", count=count, names=say.join(names or [""], "and"))
        body = [] if tournament.is_over else [joined]
    else:
        body = wording.standing_lines(say, tournament, standings(tournament)[:_MOST_STANDINGS])
        body.append(say("standings-legend"))
        current = [] if tournament.is_over else wording.current_pairings(tournament)
        if shown := current[:_MOST_PAIRINGS]:
            body.append(say("pairings-title"))
            body += await wording.pairing_lines(services, say, tournament, shown)
        if more := len(current) - len(shown):
            body.append(say("and-more", count=more))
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
    return [each for each in shown if isinstance(each, Button)] + view_buttons(say, tournament)


def view_buttons(say: Catalogue, tournament: Tournament) -> list[Button]:
    table = buttons.standings_page.button(say("button-standings"), tournament.id, 1)
    games = buttons.show_pairings.button(say("button-pairings"), tournament.id, 1)
    return [] if not tournament.started_at else [table] if tournament.is_over else [games, table]
