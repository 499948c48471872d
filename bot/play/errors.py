"""Every reason, the rules apart, for which a request is turned down or fails."""

from enum import StrEnum, auto
from typing import Any

from bot.store.database import UnavailableError, UncertainError

__all__ = ["Reason", "RefusalError", "UnavailableError", "UncertainError"]


class Reason(StrEnum):
    # Making a challenge
    CHALLENGED_SELF = auto()
    CHALLENGED_BOT = auto()
    ALREADY_CHALLENGED = auto()
    ALREADY_OPEN = auto()
    CHALLENGED_BY_THEM = auto()
    REMATCH_BEGUN = auto()
    GAME_STARTING = auto()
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
    OLD_BOARD = auto()
    STILL_PLACING = auto()
    NO_START_YET = auto()
    NO_SUCH_GAME = auto()
    # Offers, claims and a lost channel
    NOTHING_TO_TAKE_BACK = auto()
    ALREADY_OFFERED = auto()
    OFFER_STANDS = auto()
    TOO_LATE_TO_OFFER = auto()
    OWN_OFFER = auto()
    OFFER_VOID = auto()
    NOTHING_TO_CLAIM = auto()
    YOU_ARE_LATE = auto()
    OWN_TIME = auto()
    OPPONENT_CANNOT_SEE = auto()
    CANNOT_POST_HERE = auto()
    # The computer and its teaching
    COMPUTER_PLAYS_ON = auto()
    NO_HINTS_AGAINST_PEOPLE = auto()
    RATED_POSITION = auto()
    OPEN_PUZZLE = auto()
    OLD_PUZZLE = auto()
    CLOSED_PUZZLE = auto()
    NO_PUZZLE_LEFT = auto()
    # Tournaments
    NAMELESS_TOURNAMENT = auto()
    OPTION_OF_ANOTHER_FORMAT = auto()
    TIME_OF_DAY = auto()
    UNREADABLE_TIME = auto()
    TIME_OUT_OF_RANGE = auto()
    YOU_ORGANISE_ENOUGH = auto()
    TOO_MANY_TOURNAMENTS = auto()
    NO_SUCH_TOURNAMENT = auto()
    TOURNAMENT_FULL = auto()
    ENTRIES_CLOSED = auto()
    TOURNAMENT_BEGUN = auto()
    TOURNAMENT_OVER = auto()
    OUT_OF_TOURNAMENT = auto()
    NOT_IN_TOURNAMENT = auto()
    TOO_FEW_PLAYERS = auto()
    NOT_THE_ORGANISER = auto()
    NOT_A_TOURNAMENT_GAME = auto()
    NO_SUCH_PAIRING = auto()
    WHICH_PAIRING = auto()
    BRACKET_MOVED_ON = auto()
    NO_TAKEBACKS_IN_TOURNAMENTS = auto()
    # Admins
    NOTHING_TO_VOID = auto()
    NOT_AN_ADMIN = auto()
    TOO_MANY_CHANNELS = auto()
    TOO_LATE_TO_CALL_OFF = auto()
    SEASON_OVER = auto()
    NO_SUCH_SEASON = auto()
    # Anywhere
    UNKNOWN_CONTROL = auto()
    PARTLY_FORGOTTEN = auto()

    # Where the bot is no member
    NEEDS_THE_BOT = auto()
    FORCED_PRIVATE = auto()
    NOBODY_ELSE_HERE = auto()


class RefusalError(Exception):
    """Raising one rolls the transaction back. `facts` fill in the reason's sentence."""

    def __init__(self, reason: Reason, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
