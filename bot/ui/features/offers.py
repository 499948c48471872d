"""Draw offers and take-back requests."""

from discord import ButtonStyle

from bot.engine.board import Side
from bot.model.game import Offer
from bot.model.post import Post
from bot.play import offers
from bot.play.errors import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.commands import command
from bot.ui.core.controls import Item, control
from bot.ui.core.failures import best_effort
from bot.ui.core.message import Message

# A button names an offer, and who made it, by its place here. New ones go at the end.
_OFFERS = (
    (Offer.DRAW, Side.GOLD),
    (Offer.DRAW, Side.BLUE),
    (Offer.TAKEBACK, Side.GOLD),
    (Offer.TAKEBACK, Side.BLUE),
)


@command("deblockle draw")
async def offer_draw(ctx: Context) -> None:
    await ctx.show(await offers.make(ctx.request, Offer.DRAW))


@command("deblockle takeback")
async def ask_takeback(ctx: Context) -> None:
    await ctx.show(await offers.make(ctx.request, Offer.TAKEBACK))


def offer_buttons(say: Catalogue, post: Post) -> list[Item]:
    offer = Offer(post.news)
    numbers = post.game_id, post.revision, _OFFERS.index((offer, post.side))
    return [
        agree.button(say(f"button-agree-{offer}"), *numbers, style=ButtonStyle.success),
        refuse.button(say("button-decline"), *numbers),
    ]


@control("agree")
async def agree(ctx: Context, game_id: int, revision: int, which: int) -> None:
    await _answer(ctx, game_id, revision, which, agreed=True)


@control("refuse")
async def refuse(ctx: Context, game_id: int, revision: int, which: int) -> None:
    await _answer(ctx, game_id, revision, which, agreed=False)


async def _answer(ctx: Context, game_id: int, revision: int, which: int, *, agreed: bool) -> None:
    if which >= len(_OFFERS):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    offer, by = _OFFERS[which]
    game = await offers.answer(ctx.request, game_id, revision, offer, by, agree=agreed)
    players = {"player": game.player(by), "other": game.player(by.other)}
    with best_effort("close an offer"):
        await ctx.replace(Message(ctx.say_to_all(f"answered-{offer}", agreed=agreed, **players)))
    await ctx.show(game)
