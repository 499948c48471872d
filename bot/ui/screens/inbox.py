"""/deblockle games, which lists the member's games and challenges, and the server's games."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.model import Challenge, Game, Member, told_apart
from bot.play import Reason, Request
from bot.play.members import inbox
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Catalogue, Message, Page, control, lines
from bot.ui.screens.challenges.invitation import accept, cancel, decline
from bot.ui.screens.challenges.message import unusual_terms
from bot.ui.screens.game_lists import with_place

# Links are long, and a message holds 2,000 characters.
_LINES_A_PAGE = 7


class _Line(NamedTuple):
    section: str
    text: str
    buttons: tuple[Button, ...] = ()


@command("deblockle games")
async def my_games(ctx: Context) -> None:
    await _show_page(ctx, 1)


async def _show_page(ctx: Context, number: int) -> None:
    say, me, found = ctx.say, ctx.request.member, await inbox.inbox_of(ctx.request)
    mine = found.my_move + found.their_move
    rivals = told_apart([game.blue if game.gold == me else game.gold for game in mine])
    rival_in = {game.id: rival for game, rival in zip(mine, rivals, strict=True)}
    listed = [
        *(_Line("my-move", _my_game(ctx, game, rival_in[game.id])) for game in found.my_move),
        *(_challenge(say, ctx.request, each) for each in found.challenges),
        *(_Line("their-move", _my_game(ctx, game, rival_in[game.id])) for game in found.their_move),
        *(_Line("others", say.game_link(game)) for game in found.others),
    ]
    if not listed:
        await ctx.next_screen(Message(say(f"refusal-{Reason.NO_GAME}")))
        return
    page = Page.nearest(number, items=len(listed), size=_LINES_A_PAGE)
    sections: dict[str, list[str]] = {}
    buttons = page.buttons(say, turn_page)
    for line in page.of(listed):
        sections.setdefault(line.section, [say(f"inbox-{line.section}")]).append(line.text)
        buttons += line.buttons
    text = lines(*(text for section in sections.values() for text in section))
    await ctx.next_screen(Message(text, controls=buttons))


turn_page = control("games")(_show_page)


def _my_game(ctx: Context, game: Game, opponent: Member) -> str:
    say = ctx.say
    line = with_place(ctx, say("my-game", game=game, opponent=opponent), game)
    if not game.clock.deadline:
        return line
    due = say("time-up" if game.out_of_time else "due", deadline_at=game.clock.deadline)
    return f"{line} · {due}"


def _challenge(say: Catalogue, request: Request, challenge: Challenge) -> _Line:
    is_mine = challenge.challenger == request.member
    other = challenge.opponent if is_mine else challenge.challenger
    key = "open" if not other else "sent" if is_mine else "received"
    text = " · ".join(
        [say(f"inbox-{key}", challenge=challenge, player=other), *unusual_terms(say, challenge)]
    )
    name = say.name(other) if other else say("anyone")
    buttons = tuple(
        answer.button(
            say("button-for", action=say(f"button-{answer.name}"), name=name),
            challenge.id,
            style=ButtonStyle.success if answer is accept else ButtonStyle.secondary,
        )
        for answer in ([cancel] if is_mine else [accept, decline])
    )
    return _Line("challenges", text, buttons if request.place.can_post_to(challenge.place) else ())
