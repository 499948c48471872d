"""/deblockle games."""

from bot.model.game import Game
from bot.model.member import Member, told_apart
from bot.play import boards
from bot.play.errors import Reason
from bot.ui.context import Context
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.markup import lines
from bot.ui.core.message import Message
from bot.ui.core.pages import Page

# Links are long, and a message holds 2,000 characters.
_GAMES_A_PAGE = 7


@command("deblockle games")
async def my_games(ctx: Context) -> None:
    await turn_page.handler(ctx, 1)


@control("games")
async def turn_page(ctx: Context, number: int) -> None:
    say, me = ctx.say, ctx.request.member
    running = sorted(await boards.my_games(ctx.request), key=lambda game: game.mover != me)
    if not running:
        await ctx.next_screen(Message(say(f"refusal-{Reason.NO_GAME}")))
        return
    page = Page.nearest(number, items=len(running), size=_GAMES_A_PAGE)
    shown = running[page.skip : page.skip + page.size]
    opponents = told_apart([game.blue if game.gold == me else game.gold for game in shown])
    rows = (_row(say, me, *pair) for pair in zip(shown, opponents, strict=True))
    text = lines(say("games-title", count=len(running)), *rows)
    await ctx.next_screen(Message(text, controls=page.buttons(say, turn_page)))


def _row(say: Catalogue, me: Member, game: Game, opponent: Member) -> str:
    row = say("my-game", game=game, opponent=opponent, my_move=game.mover == me)
    if not game.clock:
        return row
    due = say("time-up" if game.out_of_time else "due", deadline_at=game.clock.deadline)
    return f"{row} · {due}"
