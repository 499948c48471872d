"""The reasons for which the study feature turns a request down."""

from enum import StrEnum, auto


class StudyReason(StrEnum):
    NO_HINTS_AGAINST_PEOPLE = auto()
    NOT_YOURS_TO_SHARE = auto()
    NOT_OVER = auto()
    NO_REVIEW = auto()
    BOARD_ERASED = auto()
    BOARD_FULL = auto()
    ENGINE_OFF = auto()
