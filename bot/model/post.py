"""Posts: the messages, edits and thread changes that wait in the outbox for Discord."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

from bot.model.place import Place
from bot.model.server import Server


@dataclass_transform()
class Post:
    """The base class of what waits in the outbox for Discord: a message, edit or thread change.

    A post holds only data, and its text is written when it is sent. Its first field is the id of
    what it is about, such as a game, and posts with the same id go out in order. The fields are
    stored as a JSON list, so a new one goes last and needs a default.
    """

    kind: ClassVar[str]
    """The name under which it is stored, which must never change."""
    merges: ClassVar[bool] = False
    """Whether several for one subject are sent as one, as edits of one message are."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    @property
    def can_wait(self) -> bool:
        """Whether this post has low priority, so that more urgent posts are sent before it."""
        return False

    @property
    def can_be_held(self) -> bool:
        """Whether this post is kept, rather than dropped, if its channel cannot be posted to.

        A kept post is sent with the next command or button press there.
        """
        return False

    def dump(self) -> Sequence[Any]:
        return tuple(vars(self).values())

    @classmethod
    def load(cls, fields: Sequence[Any]) -> Self:
        return cls(*fields)


class OutboxRow(NamedTuple):
    """A post as stored in the outbox, with its destination, failed attempts and time to send."""

    id: int
    version: int
    """Goes up whenever another post merges into this one."""
    kind: str
    fields: Sequence[Any]
    place: Place
    server: Server
    can_be_held: bool
    attempts: int
    due_at: int | None
    """None while it is held for the next interaction."""

    @property
    def subject_id(self) -> int:
        return int(self.fields[0])


class Invitation(Post):
    """A post that announces a new challenge."""

    kind = "invitation"
    can_be_held = True
    challenge_id: int
    may_ping: bool = False
    is_rematch: bool = False


class ChallengeChanged(Post):
    """An edit of a challenge's message, to show what became of it or the game that it started."""

    kind, merges = "challenge_changed", True
    challenge_id: int


class SearchEnded(Post):
    """A post that tells a member who was looking for a game that nobody has come."""

    kind = "search_ended"
    challenge_id: int


class OfferDeclined(Post):
    """A post that tells a player that their draw offer or take-back request was declined."""

    kind = "offer_declined"
    game_id: int
    offer_kind: str
    side: str


class Reminders(Post):
    """A post that reminds one player of several games in which they are to move."""

    kind, can_wait = "reminders", True
    reminder_id: int
    turns: Sequence[Sequence[int]]
    """The id of each game, with the number of moves that had been played in it."""
    is_back: bool
    """Whether the reason is that the player's time away has ended."""


class DmPost(Post):
    """The base class of what the bot sends by DM, to a member who has asked for reminders there."""

    can_wait = True
    dm_id: int


class DmReminder(DmPost):
    """A DM about a challenge, or a game in which the member is to move. Several go out as one."""

    kind = "dm_reminder"
    about_id: int
    """The id of the game or the challenge."""
    move_count: int | None = None
    """The number of moves that had been played in the game, or None for a challenge."""
    is_time_short: bool = False


class OfferClosed(Post):
    """An edit of a draw offer's or take-back request's message, once it is answered or lapses."""

    kind = "offer_closed"
    message_id: int
    game_id: int
    offer_kind: str
    side: str
    agreed: bool | None = None
    """None if the game moved on with no answer."""
    undone: Sequence[str] = ()


class NewDeadline(Post):
    """An edit of a board's message, to show its new deadline."""

    kind, can_wait = "new_deadline", True
    board_id: int
    game_id: int
    after_outage: bool = True
    """False if the deadline has followed the machine's clock, or a player's absence."""


class TimeGivenBack(Post):
    """A post of a live game's board after an outage, to call back the player who is to move."""

    kind = "time_given_back"
    game_id: int
    revision: int


class OpenThread(Post):
    kind, can_be_held = "open_thread", True
    game_id: int


class RenameThread(Post):
    """A new name for a finished game's thread, which gives the result."""

    kind, can_wait = "rename_thread", True
    thread_id: int
    game_id: int


class ArchiveThread(Post):
    kind, can_wait = "archive_thread", True
    thread_id: int


class GameVoided(Post):
    kind = "game_voided"
    game_id: int


class SeasonEnded(Post):
    kind = "season_ended"
    server_id: int
    season: int


class Welcome(Post):
    kind = "welcome"
    server_id: int
