"""Resigning, claiming the win, draw offers and take-backs."""

from discord import ButtonStyle

from bot.engine.outcome import Ending, Outcome
from bot.play import clock, ending, offering
from bot.play.finding import my_game
from bot.play.refusals import Reason, RefusalError
from bot.store.offers import Offer
from bot.ui.controls import Action, button
from bot.ui.failures import best_effort
from bot.ui.message import Message
from bot.ui.messages.offers import OFFERS
from bot.ui.visit import Visit


async def ask_to_resign(visit: Visit) -> None:
    game, side = await my_game(visit.request.db.read, visit.request)
    say = visit.say
    controls = [
        button(say("button-resign"), Action.RESIGN, game.id, style=ButtonStyle.danger),
        button(say("button-keep-playing"), Action.DISMISS),
    ]
    question = say("resign-question", game=game, opponent=game.player(side.other))
    lost = Outcome(Ending.RESIGNED, side.other)
    unrated = await ending.why_unrated(visit.request.db.read, game, lost, visit.request.now)
    stakes = say("resign-unrated" if unrated else "resign-rated")
    await visit.privately(Message(f"{question} {stakes}", controls=controls))


async def resign(visit: Visit, game_id: int) -> None:
    game = await ending.resign(visit.request, game_id)
    await visit.client.courier.answer(visit, game, Message(visit.say("you-resigned", game=game)))


async def dismiss(visit: Visit) -> None:
    await visit.next_screen(Message(visit.say("dismissed")))


async def claim(visit: Visit, game_id: int, revision: int) -> None:
    await visit.client.courier.answer(visit, await clock.claim(visit.request, game_id, revision))


async def offer_draw(visit: Visit) -> None:
    await visit.client.courier.answer(visit, await offering.make(visit.request, Offer.DRAW))


async def ask_takeback(visit: Visit) -> None:
    await visit.client.courier.answer(visit, await offering.make(visit.request, Offer.TAKEBACK))


async def agree(visit: Visit, game_id: int, revision: int, which: int) -> None:
    await _answer(visit, game_id, revision, which, agree=True)


async def refuse(visit: Visit, game_id: int, revision: int, which: int) -> None:
    await _answer(visit, game_id, revision, which, agree=False)


async def _answer(visit: Visit, game_id: int, revision: int, which: int, *, agree: bool) -> None:
    if which >= len(OFFERS):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    offer, by = OFFERS[which]
    game = await offering.answer(visit.request, game_id, revision, offer, by, agree=agree)
    players = {"player": game.player(by), "other": game.player(by.other)}
    with best_effort("close an offer"):
        await visit.replace(Message(visit.say_to_all(f"answered-{offer}", agreed=agree, **players)))
    await visit.client.courier.answer(visit, game)
