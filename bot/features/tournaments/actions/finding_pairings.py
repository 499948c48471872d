"""Finding the pairing whose result an organiser wants to set."""

from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import FORFEIT, Entrant, Pairing, Tournament
from bot.model import Member
from bot.play import Reason, RefusalError, Request
from bot.play.games import lookup


async def pairing_of_game(
    request: Request, number: int, *, text: str | None, member: Member | None, round_: int | None
) -> tuple[Tournament, Pairing]:
    """Return the tournament and the pairing of the game with this number.

    It refuses if a tournament's name, a member or a round is given that is not that game's.
    """
    request.refuse_unless_posts_allowed()
    game = await lookup.numbered_game(request.read, request, number)
    if not (found := await queries.tournaments.of_game(request.read, game)):
        raise RefusalError(TournamentReason.NOT_A_TOURNAMENT_GAME, game=game)
    tournament, pairing = found
    named = await finding.by_name(request, text) if text else [tournament]
    agreement = {
        "tournament": tournament.id in [each.id for each in named],
        "member": member in (None, *game.players),
        "round": round_ in (None, pairing.round),
    }
    if option := next((name for name, agrees in agreement.items() if not agrees), None):
        raise RefusalError(TournamentReason.OPTIONS_DISAGREE, game=game, option=option)
    return found


def pairings_of(tournament: Tournament, entrant: Entrant, round_: int | None) -> list[Pairing]:
    """Return a player's pairing in this round or, with no round, their latest finished game.

    With no round, any games that they are still playing could be meant too, and follow it.
    """
    theirs = [each for each in tournament.pairings if each.blue and entrant.seed in each.seeds]
    if round_:
        found = [each for each in theirs if each.round == round_ and not each.is_waiting][-1:]
    else:
        ended = [each for each in theirs if each.game_id and each.winner]
        # A forfeit counts only for one who has played nothing.
        ended.sort(key=lambda each: (each.how != FORFEIT, each.ended_at or 0))
        found = ended[-1:] + [each for each in theirs if each.is_running]
    if not found:
        raise RefusalError(
            TournamentReason.NO_SUCH_PAIRING, tournament=tournament, player=entrant.member
        )
    return found


def pairing_numbered(tournament: Tournament, number: int) -> Pairing:
    for each in tournament.pairings:
        if each.number == number and each.blue and not each.is_waiting:
            return each
    raise RefusalError(Reason.UNKNOWN_CONTROL)
