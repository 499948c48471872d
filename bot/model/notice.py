"""What the bot owes a channel that is about no one game."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.place import Place


class Topic(StrEnum):
    """Each says what a notice's numbers are."""

    CARD = "card"
    """A tournament. Posted once, and from then on edited."""
    SOON = "soon"
    """A tournament, and how many of its entrants earlier notices have pinged."""
    ROUND = "round"
    """A tournament, and its round."""
    PAUSED = "paused"
    REMOVED = "removed"
    """These two: a tournament, and a seed."""
    RESULT_SET = "result_set"
    """A tournament, and a pairing."""
    ENDED = "ended"
    FOR_RATINGS = "for_ratings"
    """These two: a tournament."""
    VOIDED = "voided"
    """A game's number."""
    SEASON = "season"
    """The season that has ended."""
    PUZZLE = "puzzle"
    """The day."""
    DIGEST = "digest"
    """The moment at which its week ended."""
    WELCOME = "welcome"


class Notice(NamedTuple):
    """It holds numbers and no words, so it is worded when it is sent and never outlives a name."""

    id: int
    place: Place
    topic: Topic
    numbers: tuple[int, ...] = ()
    serial: int = 0
    attempts: int = 0
