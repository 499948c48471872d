"""Every reason, the rules apart, for which a request is turned down."""

from enum import StrEnum, auto
from typing import Any


class Reason(StrEnum):
    # Making a challenge
    CHALLENGED_SELF = auto()
    CHALLENGED_BOT = auto()
    ALREADY_CHALLENGED = auto()
    ALREADY_OPEN = auto()
    CHALLENGED_BY_THEM = auto()
    YOU_PLAY_HERE = auto()
    THEY_PLAY_HERE = auto()
    # Its options
    START_AND_BLOCKS = auto()
    START_AND_SETUP = auto()
    START_AND_FIRST = auto()
    START_AND_TOUCHING = auto()
    LOPSIDED_MIRROR = auto()
    # Answering it
    NOT_YOUR_CHALLENGE = auto()
    OWN_CHALLENGE = auto()
    NOT_CHALLENGER = auto()
    OPEN_TO_ALL = auto()
    CHALLENGE_CLOSED = auto()
    # Playing
    NO_GAME = auto()
    GAMES_ELSEWHERE = auto()
    SEVERAL_GAMES_HERE = auto()
    NOTHING_TO_SHOW = auto()
    NOT_YOUR_GAME = auto()
    NOT_YOUR_TURN = auto()
    GAME_OVER = auto()
    ALREADY_PLAYED = auto()
    UNKNOWN_CONTROL = auto()
    SERVERS_ONLY = auto()


class RefusalError(Exception):
    """Raising one rolls the transaction back. `facts` fill in the reason's sentence."""

    def __init__(self, reason: Reason, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
