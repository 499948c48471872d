"""Draw offers and take-back requests."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot import store
from bot.engine import Ending, Outcome, Side
from bot.model import Game, Turn
from bot.model.offer import Kind, Offer
from bot.model.post import OfferClosed, OfferDeclined
from bot.play.games import offers
from bot.ui.context import Context
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Catalogue, Message, control, lines, mention
from bot.ui.messages.forms import chosen

# Buttons' ids hold an index into this, so new entries must go at the end.
_OFFERS = (
    (Kind.DRAW, Side.GOLD),
    (Kind.DRAW, Side.BLUE),
    (Kind.TAKEBACK, Side.GOLD),
    (Kind.TAKEBACK, Side.BLUE),
)
# A player who is Deblockle'd for long can have many moves to undo.
_MOST_MOVES_NAMED = 4


@command("deblockle draw")
async def offer_draw(ctx: Context) -> None:
    await ctx.show(await offers.make(ctx.request, Kind.DRAW))


@command("deblockle takeback")
async def ask_takeback(ctx: Context) -> None:
    await ctx.show(await offers.make(ctx.request, Kind.TAKEBACK))


@control("draw")
async def draw(ctx: Context, game_id: int) -> None:
    await ctx.show(await offers.make(ctx.request, Kind.DRAW, game_id))


@control("takeback")
async def takeback(ctx: Context, game_id: int) -> None:
    await ctx.show(await offers.make(ctx.request, Kind.TAKEBACK, game_id))


@control("undo_turn")
async def undo_turn(ctx: Context, game_id: int, revision: int) -> None:
    await ctx.show(await offers.undo_turn(ctx.request, game_id, revision))


def offer_buttons(say: Catalogue, game: Game, offer: Offer) -> list[Button]:
    numbers = game.id, offer.revision, _OFFERS.index((offer.kind, offer.side))
    return [
        agree.button(say(f"button-agree-{offer.kind}"), *numbers, style=ButtonStyle.success),
        refuse.button(say("button-decline"), *numbers),
    ]


def closed_offer_line(
    say: Catalogue, game: Game, kind: Kind, by: Side, agreed: bool | None = None
) -> str:
    """Return a line saying that a draw or take-back offer was accepted, declined or has lapsed.

    `by` made the offer. If `agreed` is None it has lapsed, unless it was for a draw and the game
    ended in an agreed one.
    """
    if agreed is None and kind is Kind.DRAW and game.outcome == Outcome(Ending.AGREED):
        agreed = True
    if agreed is None:
        return say("offer-lapsed", player=game.player(by), kind=kind)
    return say(
        f"answered-{kind}", agreed=agreed, player=game.player(by), other=game.player(by.other)
    )


def undone_lines(say: Catalogue, game: Game, undone: Sequence[Turn]) -> str:
    """List up to four of the moves that a take-back undoes, one to a line, then "and N more"."""
    named = []
    for previous, move in undone:
        side, player = previous.turn, game.player(previous.turn)
        named.append(say("undone", side=side, player=player, move=move, scores=move.scores))
    return say.first_lines(named, _MOST_MOVES_NAMED)


@control("agree")
async def agree(ctx: Context, game_id: int, revision: int, which: int) -> None:
    await _answer(ctx, game_id, revision, which, agreed=True)


@control("refuse")
async def refuse(ctx: Context, game_id: int, revision: int, which: int) -> None:
    await _answer(ctx, game_id, revision, which, agreed=False)


async def _answer(ctx: Context, game_id: int, revision: int, which: int, *, agreed: bool) -> None:
    message_id = None if ctx.pressed_in_private else ctx.pressed_id
    offer = Offer(*chosen(_OFFERS, which), revision, message_id=message_id)
    game = await offers.answer(ctx.request, game_id, offer, agree=agreed)
    if offer.message_id:
        await ctx.deliver(offer.message_id, Message(ctx.say("saved", game=game)))
        await ctx.show(game)
    else:
        await ctx.show(game, Message(ctx.say("saved", game=game)))


@sends(OfferClosed)
async def show_closed_offer(delivery: Delivery, post: OfferClosed) -> None:
    if game := await store.games.get(delivery.services.read, post.game_id):
        say, undone = delivery.language(*game.players), [Turn.load(turn) for turn in post.undone]
        text = closed_offer_line(say, game, Kind(post.offer_kind), Side(post.side), post.agreed)
        await delivery.edit(post.message_id, Message(lines(text, undone_lines(say, game, undone))))


@sends(OfferDeclined)
async def tell_of_refusal(delivery: Delivery, post: OfferDeclined) -> None:
    """Tell a player that their offer was declined. Editing its message would notify nobody."""
    game, side = await store.games.get(delivery.services.read, post.game_id), Side(post.side)
    if game and not game.outcome:
        asker, now = game.player(side), delivery.services.now()
        is_pinged = game.wants_ping(side, now)
        text = delivery.language_of_player(game, side)(
            "your-offer-declined",
            player=mention(asker.id) if is_pinged else asker,
            other=game.player(side.other),
            kind=post.offer_kind,
            game=game,
        )
        await delivery.send(Message(text, pings=[asker.id] if is_pinged else []))
