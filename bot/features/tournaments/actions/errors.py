"""The reasons for which a request about a tournament is turned down."""

from enum import StrEnum, auto


class TournamentReason(StrEnum):
    NAMELESS_TOURNAMENT = auto()
    OPTION_OF_ANOTHER_FORMAT = auto()
    TIME_OF_DAY = auto()
    UNREADABLE_TIME = auto()
    TIME_OUT_OF_RANGE = auto()
    TOURNAMENT_EXISTS = auto()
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
