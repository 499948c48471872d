"""Who is served: each interaction once, and no more at a time than can be answered in time."""

import logging
import time
from collections import deque
from math import inf

log = logging.getLogger(__name__)

# Few enough that in a flood the last of them is answered well within Discord's 3 seconds.
_MOST_UNANSWERED = 64
_MOST_FOR_A_MEMBER = 8
_BUSY_ANSWERS, _IN_SECONDS = 40, 2
_SECONDS_BETWEEN_WARNINGS = 60
_IDS_REMEMBERED = 1000


class Admission:
    def __init__(self) -> None:
        self._unanswered: dict[int, tuple[int, int]] = {}
        self._seen: dict[int, None] = {}
        self._said_busy: deque[float] = deque(maxlen=_BUSY_ANSWERS)
        self._warned_at = -inf

    def is_repeat(self, interaction_id: int) -> bool:
        """Whether Discord has delivered this interaction before."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _IDS_REMEMBERED:
            del self._seen[next(iter(self._seen))]
        return False

    def admit(self, interaction_id: int, queue_key: int, member_id: int) -> bool:
        """Take an interaction on, unless its member, or its server or DM, has too many unanswered.

        A server never holds more slots than it leaves free, so there is room for the next.
        """
        free = _MOST_UNANSWERED - len(self._unanswered)
        here = sum(key == queue_key for key, _ in self._unanswered.values())
        theirs = sum(member == member_id for _, member in self._unanswered.values())
        if here >= free or theirs >= _MOST_FOR_A_MEMBER:
            return False
        self._unanswered[interaction_id] = queue_key, member_id
        return True

    def release(self, interaction_id: int) -> None:
        self._unanswered.pop(interaction_id, None)

    def may_say_busy(self) -> bool:
        """Whether there is time to answer "busy", which takes it from those being served."""
        now = time.monotonic()
        if len(self._said_busy) < _BUSY_ANSWERS or now - self._said_busy[0] > _IN_SECONDS:
            self._said_busy.append(now)
            return True
        if now - self._warned_at > _SECONDS_BETWEEN_WARNINGS:
            self._warned_at = now
            log.warning("Too busy even to say so: some interactions are left unanswered")
        return False
