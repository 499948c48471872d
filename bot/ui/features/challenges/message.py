"""The message of a challenge, at each point of its life."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.challenge import Challenge, State
from bot.model.game import Game
from bot.play.challenges import Offered
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.controls import Item
from bot.ui.core.markup import lines, mention
from bot.ui.core.message import Message
from bot.ui.core.permissions import permission_names
from bot.ui.features.results import result


def invitation(
    say: Catalogue,
    offered: Offered,
    buttons: Sequence[Item],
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
    footer = say("challenge-footer", expires_at=challenge.expires_at)
    no_thread = say("no-thread", missing=permission_names(say, missing)) if missing else None
    text = lines(heading, *_terms(say, challenge), "\n" + footer, no_thread)
    return Message(text, controls=buttons, pings=pings)


def challenge_message(say: Catalogue, challenge: Challenge, game: Game | None) -> Message:
    """Once there is nothing to answer: it is closed, or it is the computer's to accept."""
    players = {"challenger": challenge.challenger, "opponent": challenge.opponent}
    if game:
        heading = say("challenge-accepted", game=game, gold=game.gold, blue=game.blue)
        rest = (
            [result(say, game)]
            if game.outcome
            else _terms(say, replace(challenge, terms=game.terms))
        )
        return Message(lines(heading, *rest))
    if challenge.state is State.WAITING:
        return Message(lines(say("challenge-computer", **players), *_terms(say, challenge)))
    return Message(say(f"challenge-{challenge.state}", open=not challenge.opponent, **players))


def _terms(say: Catalogue, challenge: Challenge) -> list[str]:
    terms = challenge.terms
    players = {"gold": challenge.challenger, "blue": challenge.opponent or say("whoever-accepts")}
    even = terms.gold_blocks == terms.blue_blocks
    blocks = {"gold_blocks": terms.gold_blocks, "blue_blocks": terms.blue_blocks}
    clock = terms.clock_name
    spelled_out = [
        say("term-sides", **players),
        say("term-blocks" if even else "term-handicap", **blocks, **players),
        terms.start and say("term-start", start=terms.start),
        not terms.starts_from_position and say(f"term-setup-{terms.setup}"),
        terms.no_touch and say("term-no-touch"),
        say(f"term-first-{terms.first}", **players),
        clock and say("term-clock", clock=say(f"choice-{clock}")),
        say("not-rated", why=say(f"unrated-{terms.unrated}")) if terms.unrated else say("rated"),
    ]
    return [f"- {term}" for term in spelled_out if term]
