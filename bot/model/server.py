"""What a server's admins have chosen, and whether the bot can be played there."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.model.clock import DAY, USUAL_CLOCK, ClockName
from bot.model.place import Place

KEPT_AFTER_REMOVAL = 30 * DAY
KEPT_IN_DMS = 365 * DAY


class Availability(Enum):
    AVAILABLE = auto()
    OUTAGE = auto()
    REMOVED = auto()


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    language: str | None = None
    """None follows the server's own setting in Discord."""
    threads: bool = True
    channels: tuple[int, ...] = ()
    """The ids of the channels in which games may begin. If it is empty, they may begin anywhere."""
    season: int = 1
    paused_at: int | None = None
    """When its clocks were paused, because Discord lost the server or the bot was removed."""
    left_at: int | None = None
    """While the bot is no member: when it left, or when it was last used there since."""
    clock: ClockName = USUAL_CLOCK
    """The clock for a challenge that names none."""
    welcomed: bool = False
    news_channel_id: int | None = None
    """Where news for the whole server goes, if an admin has chosen a channel."""
    time_zone: str | None = None
    """The zone in which members' days and times are read, such as Europe/Paris."""

    @property
    def availability(self) -> Availability:
        if self.left_at is not None:
            return Availability.REMOVED
        return Availability.AVAILABLE if self.paused_at is None else Availability.OUTAGE

    def allows_games_in(self, place: Place) -> bool:
        return not self.channels or bool({place.channel_id, place.parent_id} & {*self.channels})
