"""The kinds of outbox post about a tournament. One tournament's posts are sent in order."""

from bot.model import Post


class TournamentPost(Post):
    tournament_id: int


class Card(TournamentPost):
    """A post that sends or edits a tournament's card: the message that shows its current state."""

    kind, merges = "tournament_card", True


class StartsSoon(TournamentPost):
    kind = "tournament_soon"
    already_pinged: int
    """How many of the entrants the earlier posts of this kind have pinged."""


class RoundBegun(TournamentPost):
    kind = "tournament_round"
    round: int
    """The round's number, or 0 for the start of an arena or a league."""


class PlayerPaused(TournamentPost):
    kind = "tournament_paused"
    seed: int


class PlayerRemoved(TournamentPost):
    kind = "tournament_removed"
    seed: int


class ResultSet(TournamentPost):
    kind = "tournament_result_set"
    pairing_number: int


class PlayOnForRatings(TournamentPost):
    """Tells an organiser that their game no longer counts in the tournament, but is still rated."""

    kind = "tournament_for_ratings"


class Ended(TournamentPost):
    kind = "tournament_ended"
