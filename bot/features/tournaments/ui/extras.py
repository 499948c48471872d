"""What tournaments add to the core's screens: the board, the help and the profile."""

from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.ui.buttons import list_tournaments, standings_page
from bot.model import Game, Member, Viewer
from bot.play import Request, Services
from bot.ui.feature import BoardExtras
from bot.ui.messages import Button, Catalogue
from bot.ui.messages.markup import MEDALS, escape

_MOST_TROPHIES = 5


async def board_extras(
    services: Services, say: Catalogue, viewer: Viewer, game: Game
) -> BoardExtras:
    """Name the tournament on a game's first and last boards, and add Standings under the last."""
    is_first_or_last = game.outcome or not game.revision
    if not (found := await queries.of_game(services.read, game) if is_first_or_last else None):
        return BoardExtras([])
    (tournament, _), outcome = found, game.outcome
    buttons = [standings_page.button(say("button-standings"), tournament.id, 1)] if outcome else []
    if tournament.is_over or not viewer.may_see(tournament.place, game.players):
        return BoardExtras(buttons)
    is_replayed = tournament.format == "knockout" and outcome and not outcome.winner
    stage = "replayed" if is_replayed else "ended" if outcome else "begun"
    return BoardExtras(buttons, say("tournament-game", tournament=tournament, stage=stage))


def help_buttons(say: Catalogue, _lacks_commands: bool) -> list[Button]:
    return [list_tournaments.button(say("button-tournaments"))]


async def trophy_lines(request: Request, say: Catalogue, member: Member) -> list[str]:
    """List a member's best trophies, from the tournaments that the requester may see."""
    won = await queries.trophies(request.read, request.server.id, member)
    visible = await finding.only_visible(request, [each for each, _ in won]) if won else []
    shown = [f"{MEDALS[rank]} {escape(each.name)}" for each, rank in won if each in visible]
    more = len(shown) - _MOST_TROPHIES
    return shown[:_MOST_TROPHIES] + ([say("more-trophies", count=more)] if more > 0 else [])
