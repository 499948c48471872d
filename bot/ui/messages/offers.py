"""The buttons under a draw offer or a take-back request."""

from discord import ButtonStyle

from bot.engine.board import Side
from bot.store.games import Game
from bot.store.offers import Offer
from bot.store.posts import Post
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Control, button

OFFERS = tuple((offer, side) for offer in Offer for side in Side)
"""A control names an offer, and who made it, by its place here. New ones go at the end."""


def offer_controls(say: Catalogue, game: Game, post: Post) -> list[Control]:
    offer = Offer[post.news.name]
    numbers = game.id, post.revision, OFFERS.index((offer, post.side))
    return [
        button(say(f"button-agree-{offer}"), Action.AGREE, *numbers, style=ButtonStyle.success),
        button(say("button-decline"), Action.REFUSE, *numbers),
    ]
