"""The posts about a tournament, which go out in order."""

from dataclasses import dataclass

from bot.model.post import Post


@dataclass(frozen=True)
class TournamentPost(Post):
    tournament_id: int


class Card(TournamentPost):
    """The tournament's card, which is posted once and from then on edited."""

    kind, merges = "tournament_card", True


@dataclass(frozen=True)
class StartsSoon(TournamentPost):
    kind = "tournament_soon"
    already_pinged: int
    """How many of the entrants the earlier posts of this kind have pinged."""


@dataclass(frozen=True)
class RoundBegun(TournamentPost):
    kind = "tournament_round"
    round: int
    """0 in an arena or a league, which has no rounds to speak of."""


@dataclass(frozen=True)
class PlayerPaused(TournamentPost):
    kind = "tournament_paused"
    seed: int


@dataclass(frozen=True)
class PlayerRemoved(TournamentPost):
    kind = "tournament_removed"
    seed: int


@dataclass(frozen=True)
class ResultSet(TournamentPost):
    kind = "tournament_result_set"
    pairing_number: int


class PlayOnForRatings(TournamentPost):
    """Word to an organiser's own game that it has left the tournament, but is still rated."""

    kind = "tournament_for_ratings"


class Ended(TournamentPost):
    kind = "tournament_ended"
