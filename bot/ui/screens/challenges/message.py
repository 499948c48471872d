"""The message of a challenge, at each point of its life."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.challenge import Challenge, State
from bot.model.clock import USUAL_CLOCK
from bot.model.game import Game
from bot.model.terms import Terms
from bot.play.challenges.challenges import Offered
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button
from bot.ui.messages.markup import lines, mention
from bot.ui.messages.message import Message
from bot.ui.messages.permissions import permission_names
from bot.ui.screens.clocks import refresh_button
from bot.ui.screens.results import result


def invitation(
    say: Catalogue,
    offered: Offered,
    buttons: Sequence[Button],
    missing: Sequence[str],
    *,
    is_rematch: bool,
) -> Message:
    """`missing` are the permissions without which the game will get no thread."""
    challenge = offered.challenge
    challenger, opponent = challenge.challenger, challenge.opponent
    pings = [opponent.id] if opponent and offered.may_ping else []
    if opponent:
        key = "challenge-rematch" if is_rematch else "challenge-direct"
        heading = say(
            key, challenger=challenger, opponent=mention(opponent.id) if pings else opponent
        )
    else:
        heading = say("challenge-open", challenger=challenger)
    expiry = [say("term-expiry", expires_at=challenge.expires_at)] if challenge.terms.live else []
    no_thread = say("no-thread", missing=permission_names(say, missing)) if missing else None
    called = " ".join(map(mention, offered.called))
    text = lines(_one_line(heading, unusual_terms(say, challenge) + expiry), called, no_thread)
    return Message(text, controls=buttons, pings=[*pings, *offered.called])


def challenge_message(say: Catalogue, challenge: Challenge, game: Game | None) -> Message:
    """Once there is nothing to answer: it is closed, or it is the computer's to accept."""
    players = {"challenger": challenge.challenger, "opponent": challenge.opponent}
    if game:
        heading = say("challenge-accepted", game=game, gold=game.gold, blue=game.blue)
        terms = unusual_terms(say, replace(challenge, terms=game.terms))
        text = " · ".join([heading, *([result(say, game)] if game.outcome else terms)])
        # If the first board is lost there, nothing else would bring it.
        return Message(text, controls=[refresh_button(say, game)] if game.terms.no_server else [])
    if challenge.state is State.WAITING:
        return Message(
            _one_line(say("challenge-computer", **players), unusual_terms(say, challenge))
        )
    return Message(say(f"challenge-{challenge.state}", open=not challenge.opponent, **players))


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


def _one_line(heading: str, terms: list[str]) -> str:
    return f"{heading} {' · '.join(terms)}".rstrip()
