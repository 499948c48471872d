"""Who is served: each interaction once, and no more at a time than can be answered in time."""

import logging
import time
from collections import Counter, deque
from math import inf
from typing import Any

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
        self._by_server: Counter[int] = Counter()
        self._by_member: Counter[tuple[int, int]] = Counter()
        self._seen: dict[int, None] = {}
        self._said_busy: deque[float] = deque(maxlen=_BUSY_ANSWERS)
        self._warned_at = -inf

    def is_repeat(self, interaction_id: int) -> bool:
        """Discord may deliver an interaction twice. The first delivery has the answer in hand."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _IDS_REMEMBERED:
            del self._seen[next(iter(self._seen))]
        return False

    def admit(self, interaction_id: int, server_id: int, member_id: int) -> bool:
        """A server never holds more places than it leaves free, so there is room for the next."""
        free, member = _MOST_UNANSWERED - len(self._unanswered), (server_id, member_id)
        if self._by_server[server_id] >= free or self._by_member[member] >= _MOST_FOR_A_MEMBER:
            return False
        self._unanswered[interaction_id] = member
        self._by_server[server_id] += 1
        self._by_member[member] += 1
        return True

    def release(self, interaction_id: int) -> None:
        if member := self._unanswered.pop(interaction_id, None):
            _count_down(self._by_server, member[0])
            _count_down(self._by_member, member)

    def may_say_busy(self) -> bool:
        """Each "busy" takes time from those who are being served, so there are only so many."""
        now = time.monotonic()
        if len(self._said_busy) < _BUSY_ANSWERS or now - self._said_busy[0] > _IN_SECONDS:
            self._said_busy.append(now)
            return True
        if now - self._warned_at > _SECONDS_BETWEEN_WARNINGS:
            self._warned_at = now
            log.warning("Too busy even to say so: some interactions are left unanswered")
        return False


def _count_down(counts: Counter[Any], key: object) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]
