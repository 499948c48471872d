"""Translations, loaded from the Fluent files in the core's and each feature's `locales/`."""

import logging
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import Any, Literal, Protocol, runtime_checkable

from fluent.runtime import FluentBundle
from fluent.syntax import parse

from bot.engine import Face, Move
from bot.engine.board import SQUARE_NAMES, Direction, Side
from bot.model import COMPUTER_ID, Challenge, Game, Member, Place, Server
from bot.ui.messages.markup import countdown, escape, lines, link

log = logging.getLogger(__name__)


@runtime_checkable
class HasCard(Protocol):
    """A feature's object that has a message of its own to link to, such as a tournament."""

    name: str
    number: int
    place: Place
    message_id: int | None


class Catalogue:
    """The bot's translated messages in one language.

    Call it with a message's key and variables to get the text: `say("your-move", player=member)`.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._word = cache(lambda key: self._format(key, {}))

    def add(self, source: str) -> None:
        """Add the messages in the text of a Fluent file."""
        # Spans, which say where each part is in the text, would take 3 MB.
        self._bundle.add_resource(parse(source, with_spans=False))

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(_slug(key))

    def __call__(self, key: str, /, **facts: Any) -> str:
        return self._format(key, facts) if facts else self._word(key)

    def typed_name(self, key: str) -> str | None:
        """Return the name of a command or an option in this language, if its entry gives one."""
        pattern = self._bundle.get_message(_slug(key)).attributes.get("name")
        return str(self._bundle.format_pattern(pattern)[0]) if pattern else None

    def _format(self, key: str, facts: dict[str, Any]) -> str:
        pattern = self._bundle.get_message(_slug(key)).value
        assert pattern is not None
        variables = dict(pair for fact in facts.items() for pair in self._variables(*fact))
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            log.error("Message %s is broken in %s: %s", key, self.language, errors)
        return str(text)

    def join(self, items: Sequence[str], word: Literal["or", "and"]) -> str:
        *rest, last = items
        return self(f"list-{word}", rest=", ".join(rest), last=last) if rest else last

    def first_lines(self, items: Sequence[str], most: int) -> str:
        """Join at most `most` lines, and end with "and N more" if any are left out."""
        more = len(items) - most
        return lines(*items[:most], self("and-more", count=more) if more > 0 else None)

    def game_link(self, game: Game) -> str:
        return self("game-link", game=game, gold=game.gold, blue=game.blue)

    def name(self, member: Member) -> str:
        """Return a member's name, not escaped, for plain text such as a button's label.

        For a message's text, pass the Member itself as a variable, so that its name is escaped.
        """
        if member.id == COMPUTER_ID:
            return self("computer", level=self(f"choice-{member.name}"))
        return member.label or self("former-member")

    def move(self, move: Move) -> str:
        """Write a move in its long form, such as "b2 up slide right", which can be typed back."""
        return " ".join([self._up_to_face(move), *(self(f"direction-{way}") for way in move.hop)])

    def suggestion(self, move: Move) -> str:
        """Write a move for autocomplete, in its long form such as "b2 up slide right".

        A Hoops move names its final square instead of the direction of each step.
        """
        if move.face is not Face.HOOPS:
            return self.move(move)
        return self("typed-to", start=self._up_to_face(move), square=SQUARE_NAMES[move.end])

    def _up_to_face(self, move: Move) -> str:
        tip, face = self(f"direction-{move.tip}"), self(f"typed-{move.face.name}")
        return f"{SQUARE_NAMES[move.origin]} {tip} {face}"

    def _variables(self, name: str, fact: Any) -> Iterator[tuple[str, Any]]:  # noqa: C901
        """Expand one argument into Fluent variables. The top of `en.ftl` lists them."""
        match fact:
            case Member():
                yield name, escape(self.name(fact))
            case Side():
                yield name, self(f"side-{fact}")
                yield f"{name}_mark", "🟨" if fact is Side.GOLD else "🟦"
            case Face():
                yield name, self(f"face-{fact.name}")
                yield f"{name}_the", self(f"the-{fact.name}")
                yield f"{name}_key", _slug(fact.name)
            case Direction():
                yield name, self(f"towards-{fact}")
            case Move():
                yield name, self.move(fact)
            case Game():
                yield name, link(fact.place, fact.board_id)
                yield f"{name}_channel", link(fact.place)
                yield f"{name}_number", str(fact.number)
            case Challenge():
                yield name, link(fact.place, fact.message_id)
            case Server():
                yield f"{name}_channels", " ".join(f"<#{channel}>" for channel in fact.channels)
            case int() if name.endswith("_at"):
                yield name, countdown(fact)
            case int() if name.endswith("_time"):
                yield name, f"<t:{fact}:F> ({countdown(fact)})"
            case int() if name.endswith("_by"):
                yield name, f"<t:{fact}:t> ({countdown(fact)})"
            case int() if name.endswith("_on"):
                yield name, f"<t:{fact}:d>"  # A date, in each reader's own form and time zone.
            case bool():
                yield name, "yes" if fact else "no"
            case str():
                yield name, str(fact)
            case int() | datetime():
                yield name, fact
            case HasCard():
                yield name, link(fact.place, fact.message_id)
                yield f"{name}_name", escape(fact.name)
                yield f"{name}_number", str(fact.number)


def _slug(key: str) -> str:
    return key.lower().replace("_", "-").replace(" ", "-").replace("+", "-")


@cache
def load_catalogues(package: str) -> None:
    """Add the Fluent files in a package's `locales/` to the catalogues, once."""
    for file in sorted((files(package) / "locales").iterdir(), key=lambda file: file.name):
        if (language := file.name.removesuffix(".ftl")) != file.name:
            catalogue = CATALOGUES.setdefault(language, Catalogue(language))
            catalogue.add(file.read_text(encoding="utf-8"))


CATALOGUES: dict[str, Catalogue] = {}
load_catalogues("bot.ui")
ENGLISH = CATALOGUES["en"]
