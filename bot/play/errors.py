"""The reasons for which the core turns a request down, other than the rules of the game."""

from enum import StrEnum, auto
from typing import Any

from bot.model import Game
from bot.store.database import UnavailableError, UncertainError

__all__ = ["GameOverError", "Reason", "RefusalError", "UnavailableError", "UncertainError"]


class Reason(StrEnum):
    # Making a challenge
    CHALLENGED_SELF = auto()
    CHALLENGED_BOT = auto()
    ALREADY_CHALLENGED = auto()
    ALREADY_OPEN = auto()
    CHALLENGED_BY_THEM = auto()
    REMATCH_BEGUN = auto()
    GAME_STARTING = auto()
    JUST_BEGUN = auto()
    JUST_PAIRED = auto()
    YOU_PLAY_HERE = auto()
    THEY_PLAY_HERE = auto()
    TAKES_NO_CHALLENGES = auto()
    NOT_IN_THIS_CHANNEL = auto()
    OPPONENT_GONE = auto()
    # Limits
    YOU_PLAY_ENOUGH = auto()
    THEY_PLAY_ENOUGH = auto()
    TOO_MANY_WAITING = auto()
    TOO_MANY_A_MINUTE = auto()
    DECLINED_LATELY = auto()
    TOO_LONG = auto()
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
    CHALLENGE_ACCEPTED = auto()
    CHALLENGER_LEFT = auto()
    # Playing
    NO_GAME = auto()
    CHALLENGE_WAITING = auto()
    GAMES_ELSEWHERE = auto()
    SEVERAL_GAMES = auto()
    NOTHING_TO_SHOW = auto()
    NOT_YOUR_GAME = auto()
    NOT_YOUR_TURN = auto()
    GAME_OVER = auto()
    ALREADY_PLAYED = auto()
    TOO_LATE = auto()
    OLD_BOARD = auto()
    STILL_PLACING = auto()
    NO_START_YET = auto()
    NO_SUCH_GAME = auto()
    # Offers, claims and a lost channel
    NOTHING_TO_TAKE_BACK = auto()
    NO_TAKEBACKS = auto()
    ALREADY_OFFERED = auto()
    OFFER_STANDS = auto()
    TOO_LATE_TO_OFFER = auto()
    OWN_OFFER = auto()
    OFFER_VOID = auto()
    NOTHING_TO_CLAIM = auto()
    YOU_ARE_LATE = auto()
    OWN_TIME = auto()
    TIME_ENOUGH = auto()
    OPPONENT_CANNOT_SEE = auto()
    CANNOT_POST_HERE = auto()
    # The computer
    COMPUTER_PLAYS_ON = auto()
    NEAR_A_GAME = auto()
    # Admins
    NOTHING_TO_VOID = auto()
    NOT_AN_ADMIN = auto()
    TOO_MANY_CHANNELS = auto()
    TOO_LATE_TO_CALL_OFF = auto()
    SEASON_OVER = auto()
    NO_SUCH_SEASON = auto()
    # Being away, blocking and DMs
    ALREADY_AWAY = auto()
    TOO_LONG_AWAY = auto()
    BLOCKED_SELF = auto()
    YOU_BLOCKED = auto()
    TOO_MANY_BLOCKED = auto()
    DMS_SHUT = auto()
    # Anywhere
    UNKNOWN_CONTROL = auto()
    PARTLY_FORGOTTEN = auto()

    # Where the bot is no member
    NEEDS_THE_BOT = auto()
    FORCED_PRIVATE = auto()
    NOBODY_ELSE_HERE = auto()


class RefusalError(Exception):
    """A request is turned down, which rolls its transaction back.

    `reason` picks the translated `refusal-` message that the member sees, and `facts` are the
    values to fill into it.
    """

    def __init__(self, reason: StrEnum, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class GameOverError(RefusalError):
    """The refusal of something that needs a running game, in one that has ended."""

    def __init__(self, game: Game) -> None:
        super().__init__(Reason.GAME_OVER, game=game)
        self.game = game
