"""The text of a challenge's terms, and of a challenge that is no longer open."""

from dataclasses import replace

from bot.model import Challenge, Game, Terms
from bot.model.clock import USUAL_CLOCK
from bot.ui.messages import Catalogue, Message
from bot.ui.screens.clocks import refresh_button
from bot.ui.screens.results import result


def closed_message(say: Catalogue, challenge: Challenge, game: Game | None) -> Message:
    """Build the message of a challenge that is no longer open, with a link to its game, if any."""
    if not game:
        players = {"challenger": challenge.challenger, "opponent": challenge.opponent}
        return Message(say(f"challenge-{challenge.state}", open=not challenge.opponent, **players))
    heading = say("challenge-accepted", game=game, gold=game.gold, blue=game.blue)
    terms = unusual_terms(say, replace(challenge, terms=game.terms))
    text = " · ".join([heading, *([result(say, game)] if game.outcome else terms)])
    # Where the bot cannot post by itself, only a press can resend a lost first board.
    return Message(text, controls=[refresh_button(say, game)] if game.terms.no_server else [])


def unusual_terms(say: Catalogue, challenge: Challenge) -> list[str]:
    terms, usual = challenge.terms, Terms()
    gold, blue = (player or say("whoever-accepts") for player in challenge.players)
    blocks = {"gold_blocks": terms.gold_blocks, "blue_blocks": terms.blue_blocks}
    even, clock = terms.gold_blocks == terms.blue_blocks, terms.clock_name
    spelled_out = [
        terms.start and say("term-start", start=terms.start, gold=gold),
        not terms.start
        and terms.blocks != usual.blocks
        and say("term-blocks" if even else "term-handicap", gold=gold, blue=blue, **blocks),
        terms.setup != usual.setup and say(f"term-setup-{terms.setup}"),
        terms.no_touch and say("term-no-touch"),
        terms.first != usual.first and say("term-first", first=terms.first, gold=gold, blue=blue),
        clock not in (None, USUAL_CLOCK)
        and say("term-clock", clock=say(f"choice-{clock}"), whole=bool(terms.increment)),
        terms.unrated
        and not terms.level
        and not challenge.place.is_dm
        and say("term-unrated", why=terms.unrated),
    ]
    return [term for term in spelled_out if term]
