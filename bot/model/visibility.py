"""Who may see a game, or anything else that happens in a place."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from bot.model.member import Member
from bot.model.place import Place


class Viewer(NamedTuple):
    """Whoever will read a message: one member or, with no member, everyone in its channel."""

    member: Member | None
    here: Place
    can_view_channel: Callable[[int], bool | None]
    """Answers from Discord's permissions, or gives None for a channel that is not known."""

    def may_see(self, place: Place, participants: Collection[Member | None] = ()) -> bool:
        """Whether the viewer may see what happens in a place. False if its permissions are unknown.

        `participants`, such as a game's players, may see it from anywhere.
        """
        if self.here.is_at(place) or self.here.is_under(place):
            return True
        if self.member and self.member in participants:
            return True
        if place.server_id != self.here.server_id or not place.allows_listing:
            return False
        allowed = self.can_view_channel(place.channel_id)
        # Discord does not tell us of an archived thread, which has its channel's permissions.
        if allowed is None and place.parent_id:
            allowed = self.can_view_channel(place.parent_id)
        return bool(allowed)
