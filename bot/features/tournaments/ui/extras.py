"""What tournaments add to the core: to the board, the help, the profile and a game's file."""

from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.rules.timetable import local_day
from bot.features.tournaments.ui.listing import list_tournaments
from bot.features.tournaments.ui.standings import show_standings
from bot.model import Game, Member, Viewer
from bot.play import Request, Services
from bot.store.database import Session
from bot.ui.feature import BoardExtras
from bot.ui.messages import Button, Catalogue
from bot.ui.messages.markup import MEDALS, escape

_MOST_TROPHIES = 5


async def board_extras(
    services: Services, say: Catalogue, viewer: Viewer, game: Game
) -> BoardExtras:
    """Name the tournament on a game's first and last boards, and add Standings under the last."""
    is_first_or_last = game.outcome or not game.revision
    if not (
        found := await queries.tournaments.of_game(services.read, game)
        if is_first_or_last
        else None
    ):
        return BoardExtras([])
    (tournament, _), outcome = found, game.outcome
    buttons = [show_standings.button(say("button-standings"), tournament.id, 1)] if outcome else []
    if tournament.is_over or not viewer.may_see(tournament.place, game.players):
        return BoardExtras(buttons)
    is_replayed = tournament.format == "knockout" and outcome and not outcome.winner
    stage = "replayed" if is_replayed else "ended" if outcome else "begun"
    return BoardExtras(buttons, say("tournament-game", tournament=tournament, stage=stage))


def help_buttons(say: Catalogue, _lacks_commands: bool) -> list[Button]:
    return [list_tournaments.button(say("button-tournaments"))]


async def trophy_lines(request: Request, say: Catalogue, member: Member) -> list[str]:
    """List a member's best trophies, from the tournaments that the requester may see."""
    won = await queries.tournaments.trophies(request.read, request.server.id, member)
    visible = await finding.only_visible(request, [each for each, _ in won]) if won else []
    shown = [f"{MEDALS[rank]} {escape(each.name)}" for each, rank in won if each in visible]
    more = len(shown) - _MOST_TROPHIES
    return shown[:_MOST_TROPHIES] + ([say("more-trophies", count=more)] if more > 0 else [])


async def game_headings(sql: Session, viewer: Viewer, game: Game) -> dict[str, str] | None:
    """Give the tournament, the round and the date, for a tournament game's file."""
    found = await queries.tournaments.of_game(sql, game)
    if not (found and viewer.may_see(found[0].place, game.players)):
        return None
    tournament, pairing = found
    day = local_day(tournament, game.started_at)
    return {"tournament": tournament.name, "round": str(pairing.round), "date": day.isoformat()}
