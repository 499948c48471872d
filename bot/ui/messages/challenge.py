"""The message of a challenge, at each point of its life."""

from discord import ButtonStyle

from bot.store.challenges import Challenge, State
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Control, button
from bot.ui.markup import countdown, lines, mention
from bot.ui.message import Message


def challenge_message(say: Catalogue, challenge: Challenge) -> Message:
    challenger, opponent = challenge.challenger, challenge.opponent
    if challenge.state is not State.WAITING:
        heading = say(f"challenge-{challenge.state}", challenger=challenger, opponent=opponent)
        accepted = challenge.state is State.ACCEPTED
        return Message(lines(heading, *(_terms(say, challenge) if accepted else [])))

    controls = [
        button(say("button-accept"), Action.ACCEPT, challenge.id, style=ButtonStyle.success)
    ]
    if opponent:
        heading = say("challenge-direct", challenger=challenger, opponent=mention(opponent.id))
        controls.append(button(say("button-decline"), Action.DECLINE, challenge.id))
    else:
        heading = say("challenge-open", challenger=challenger)
    footer = say("challenge-footer", expires=countdown(challenge.expires_at))
    return Message(
        lines(heading, *_terms(say, challenge), "\n" + footer),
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
    from_position = terms.start and " " in terms.start
    spelled_out = [
        say("term-sides", **players),
        say("term-blocks" if even else "term-handicap", **blocks, **players),
        terms.start and say("term-start", start=terms.start),
        not from_position and say(f"term-setup-{terms.setup}"),
        terms.no_touch and say("term-no-touch"),
        say(f"term-first-{terms.first}", **players),
        say("not-rated", why=say(f"unrated-{terms.unrated}")) if terms.unrated else say("rated"),
    ]
    return [f"- {term}" for term in spelled_out if term]
