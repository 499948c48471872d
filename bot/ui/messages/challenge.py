"""The message of a challenge, at each point of its life."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.play.options import clock_name
from bot.store.challenges import Challenge, State
from bot.store.games import Game
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Control, button
from bot.ui.markup import lines, mention
from bot.ui.message import Message
from bot.ui.messages.permissions import permission_names
from bot.ui.messages.result import result


def challenge_message(
    say: Catalogue,
    challenge: Challenge,
    game: Game | None = None,
    missing: Sequence[str] = (),
    *,
    rematch: bool = False,
) -> Message:
    """`missing` are the permissions without which the game will get no thread."""
    challenger, opponent = challenge.challenger, challenge.opponent
    if game:
        heading = say("challenge-accepted", game=game, gold=game.gold, blue=game.blue)
        return Message(
            lines(heading, *([result(say, game)] if game.outcome else _terms(say, challenge)))
        )
    if challenge.state is not State.WAITING:
        return Message(
            say(f"challenge-{challenge.state}", challenger=challenger, opponent=opponent)
        )

    if challenge.terms.level:
        heading = say("challenge-computer", challenger=challenger, opponent=opponent)
        return Message(lines(heading, *_terms(say, challenge)))

    controls = [
        button(say("button-accept"), Action.ACCEPT, challenge.id, style=ButtonStyle.success)
    ]
    if opponent:
        heading = say(
            "challenge-rematch" if rematch else "challenge-direct",
            challenger=challenger,
            opponent=mention(opponent.id),
        )
        controls.append(button(say("button-decline"), Action.DECLINE, challenge.id))
    else:
        heading = say("challenge-open", challenger=challenger)
    footer = say("challenge-footer", expires_at=challenge.expires_at)
    no_thread = say("no-thread", missing=permission_names(say, missing)) if missing else None
    return Message(
        lines(heading, *_terms(say, challenge), "\n" + footer, no_thread),
        controls=[*controls, cancel_button(say, challenge)],
        pings=[opponent.id] if opponent else [],
    )


def cancel_button(say: Catalogue, challenge: Challenge) -> Control:
    return button(say("button-cancel"), Action.CANCEL, challenge.id)


def _terms(say: Catalogue, challenge: Challenge) -> list[str]:
    terms = challenge.terms
    players = {"gold": challenge.challenger, "blue": challenge.opponent or say("whoever-accepts")}
    even = terms.gold_blocks == terms.blue_blocks
    blocks = {"gold_blocks": terms.gold_blocks, "blue_blocks": terms.blue_blocks}
    clock = clock_name(terms)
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
