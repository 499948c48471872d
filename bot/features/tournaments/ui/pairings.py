"""A tournament's pairings in words, and the screen that lists the current ones."""

from bot.engine import Ending
from bot.features.tournaments import queries
from bot.features.tournaments.actions import finding
from bot.features.tournaments.rules.tournament import AWARDED, FORFEIT, Pairing, Tournament
from bot.features.tournaments.ui import wording
from bot.play import Services
from bot.ui.context import Context
from bot.ui.messages import Catalogue, Message, Page, control, lines
from bot.ui.messages.markup import link

_PAIRINGS_A_PAGE = 8
_SCORES = {"gold": "1–0", "blue": "0–1", "draw": "½–½", "neither": "0–0"}


@control("tournament_pairings")
async def show_pairings(ctx: Context, tournament_id: int, number: int) -> None:
    """Show a page of the current pairings, with the member's own first."""
    say, tournament = ctx.say, await finding.by_id(ctx.request.read, ctx.request, tournament_id)
    me = tournament.entry_of(ctx.request.member)
    listed = sorted(
        current_pairings(tournament), key=lambda each: not (me and me.seed in each.seeds)
    )
    page = Page.nearest(number, items=len(listed), size=_PAIRINGS_A_PAGE)
    body = await pairing_lines(ctx.request.services, say, tournament, page.of(listed))
    text = lines(wording.heading(say, tournament, ctx.request.now), *(body or [say("no-pairings")]))
    await ctx.next_screen(Message(text, controls=page.buttons(say, show_pairings, tournament_id)))


def current_pairings(tournament: Tournament) -> list[Pairing]:
    """Return the current round's pairings or, in an arena or a league, those being played."""
    if not tournament.has_rounds:
        return [each for each in tournament.pairings if each.is_running]
    round_ = tournament.round
    listed = [each for each in tournament.pairings if each.round == round_]
    # List a Swiss bye first: its player gets no board, so this is their only news of the round.
    return sorted(listed, key=lambda each: tournament.format == "swiss" and bool(each.blue))


async def pairing_lines(
    services: Services, say: Catalogue, tournament: Tournament, pairings: list[Pairing]
) -> list[str]:
    """Describe each pairing in an item of a list, with a link to its game if it has one."""
    games = await queries.pairings.game_links(services.read, pairings)

    def line(pairing: Pairing) -> str:
        text = pairing_text(say, tournament, pairing)
        if not (game := games.get(pairing.game_id)):
            return f"- {text}"
        where = link(game.place, game.board_id if game.place.is_at(tournament.place) else None)
        return say("pairing-with-game", number=str(game.number), link=where, pairing=text)

    return list(map(line, pairings))


def pairing_text(say: Catalogue, tournament: Tournament, pairing: Pairing) -> str:
    gold, *blue = (tournament.entrant(seed).member for seed in pairing.seeds)
    if not blue:
        return say("pairing-bye", player=gold, points=int(tournament.format == "swiss"))
    text = say("pairing", gold=gold, blue=blue[0], score=score_text(say, pairing))
    is_unusual = pairing.how in (FORFEIT, AWARDED, Ending.CALLED_OFF)
    return say(f"pairing-{pairing.how}", pairing=text) if is_unusual else text


def score_text(say: Catalogue, pairing: Pairing) -> str:
    """Return a pairing's score with Gold's points first, or "vs" if it has none."""
    has_score = pairing.winner and pairing.how != Ending.CALLED_OFF
    return _SCORES[pairing.winner] if pairing.winner and has_score else say("versus")
