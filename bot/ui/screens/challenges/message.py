"""The text of a challenge's terms, and of a challenge that is no longer open."""

from dataclasses import replace

from bot.model import Challenge, Game, Terms
from bot.ui.messages import Button, Catalogue, Message
from bot.ui.messages.clock_words import describe_clock
from bot.ui.screens.clocks import refresh_button
from bot.ui.screens.preferences import ping_me
from bot.ui.screens.results import result


def closed_message(say: Catalogue, challenge: Challenge, game: Game | None) -> Message:
    """Build the message of a challenge that is no longer open, with a link to its game, if any."""
    buttons = ping_me_buttons(say, challenge)
    if not game:
        players = {"challenger": challenge.challenger, "opponent": challenge.opponent}
        text = say(f"challenge-{challenge.state}", open=not challenge.opponent, **players)
        return Message(text, controls=buttons)
    heading = say("challenge-accepted", game=game, gold=game.gold, blue=game.blue)
    terms = terms_of_challenge(say, replace(challenge, terms=game.terms))
    text = " · ".join([heading, *([result(say, game)] if game.outcome else terms)])
    # Where the bot cannot post by itself, only a press can resend a lost first board.
    return Message(text, controls=[refresh_button(say, game)] if game.terms.no_server else buttons)


def ping_me_buttons(say: Catalogue, challenge: Challenge) -> list[Button]:
    """Return the Ping me next time button, if this is an open challenge in a server."""
    is_wanted = challenge.is_to_anyone and challenge.place.allows_posts
    return [ping_me.button(say("button-ping-me"))] if is_wanted else []


def terms_of_challenge(say: Catalogue, challenge: Challenge) -> list[str]:
    """List a challenge's terms in words: whether it is rated and its clock, then any variants."""
    terms, usual = challenge.terms, Terms()
    gold, blue = (player or say("whoever-accepts") for player in challenge.players)
    blocks = {"gold_blocks": terms.gold_blocks, "blue_blocks": terms.blue_blocks}
    even, clock = terms.gold_blocks == terms.blue_blocks, terms.clock_name
    rating = say("term-unrated", why=terms.unrated) if terms.unrated else say("term-rated")
    essentials = [None if terms.level else rating, clock and describe_clock(say, clock)]
    spelled_out = [
        " · ".join(filter(None, essentials)),
        terms.start and say("term-start", start=terms.start, gold=gold),
        not terms.start
        and terms.blocks != usual.blocks
        and say("term-blocks" if even else "term-handicap", gold=gold, blue=blue, **blocks),
        terms.setup != usual.setup and say(f"term-setup-{terms.setup}"),
        terms.no_touch and say("term-no-touch"),
        terms.first != usual.first and say("term-first", first=terms.first, gold=gold, blue=blue),
    ]
    return [term for term in spelled_out if term]
