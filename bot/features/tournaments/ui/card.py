"""A tournament's card: the message that shows its current state, edited as that changes."""

from discord import ButtonStyle

from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import Phase, Status, Tournament
from bot.features.tournaments.ui import entries, panel, wording
from bot.features.tournaments.ui.pairings import current_pairings, pairing_lines, show_pairings
from bot.features.tournaments.ui.standings import (
    show_series,
    show_standings,
    standing_lines,
    unranked_lines,
)
from bot.play import Services
from bot.ui.messages import Button, Catalogue, Message, lines

_MOST_NAMED, _MOST_STANDINGS, _MOST_PAIRINGS = 20, 8, 4


async def card(services: Services, say: Catalogue, tournament: Tournament) -> Message:
    text = [wording.summary(say, tournament, services.now())]
    if tournament.started_at:
        rows = standings(tournament)
        text += standing_lines(say, tournament, rows[:_MOST_STANDINGS])
        text += _more(say, len(rows) - _MOST_STANDINGS, "button-standings")
        text += unranked_lines(say, tournament)
        if current := [] if tournament.is_over else current_pairings(tournament):
            text.append(say("pairings-title"))
            text += await pairing_lines(services, say, tournament, current[:_MOST_PAIRINGS])
            text += _more(say, len(current) - _MOST_PAIRINGS, "button-pairings")
    elif not tournament.is_over:
        text.append(_entrants_line(say, tournament))
    return Message(lines(*text), controls=_buttons(say, tournament, services.now()))


def view_buttons(say: Catalogue, tournament: Tournament) -> list[Button]:
    """Return the buttons for reading a tournament's pairings, its standings and its series."""
    id_, buttons = tournament.id, []
    if tournament.phase is Phase.RUNNING:
        buttons.append(show_pairings.button(say("button-pairings"), id_, 1))
    if tournament.started_at:
        buttons.append(show_standings.button(say("button-standings"), id_, 1))
    if tournament.weekly and tournament.phase in (Phase.OPEN, Phase.FINISHED):
        buttons.append(show_series.button(say("button-series"), id_, 1))
    return buttons


def im_here_button(say: Catalogue, tournament: Tournament) -> Button:
    return entries.come_back.button(say("button-im-here"), tournament.id, style=ButtonStyle.success)


def join_button(say: Catalogue, tournament: Tournament) -> Button:
    return entries.join.button(say("button-join"), tournament.id, style=ButtonStyle.success)


def _entrants_line(say: Catalogue, tournament: Tournament) -> str:
    names = [
        say("entrant-name", player=each.member, here=each.is_here) for each in tournament.remaining
    ]
    if (count := len(names)) > _MOST_NAMED:
        names[_MOST_NAMED:] = [say("others", count=count - _MOST_NAMED)]
    return say("tournament-entrants", count=count, names=say.join(names or [""], "and"))


def _more(say: Catalogue, count: int, button: str) -> list[str]:
    return [say("more-under", count=count, button=say(button))] if count > 0 else []


def _buttons(say: Catalogue, tournament: Tournament, now: int) -> list[Button]:
    id_, for_organisers = tournament.id, []
    for_readers = view_buttons(say, tournament)
    if tournament.phase is Phase.OPEN:
        for_organisers.append(panel.start.button(say("button-start"), id_))
        if tournament.weekly:
            for_readers.append(entries.follow.button(say("button-remind-me"), id_, 1))
    if tournament.phase is not Phase.CANCELLED:
        for_organisers.append(panel.manage.button(say("button-manage"), id_))
    rows = _players_buttons(say, tournament, now), for_readers, for_organisers
    return [each._replace(row=number) for number, row in enumerate(rows) for each in row]


def _players_buttons(say: Catalogue, tournament: Tournament, now: int) -> list[Button]:
    if tournament.is_over:
        return []
    id_, is_running = tournament.id, tournament.phase is Phase.RUNNING
    buttons = [join_button(say, tournament)] if tournament.takes_entries(now) else []
    if tournament.is_checking_in:
        buttons.append(im_here_button(say, tournament))
    has_games_to_come = tournament.has_round_to_come or tournament.takes_entries(now)
    if is_running and tournament.format in ("arena", "swiss") and has_games_to_come:
        label = say("button-pause" if tournament.format == "arena" else "button-sit-out")
        buttons.append(entries.pause.button(label, id_))
    if is_running and tournament.seeds_with(Status.PAUSED):
        buttons.append(entries.come_back.button(say("button-im-back"), id_))
    return [*buttons, entries.leave.button(say("button-leave"), id_)]
