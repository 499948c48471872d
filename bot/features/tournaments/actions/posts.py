"""The kinds of outbox post about a tournament. One tournament's posts are sent in order."""

from bot.model import Post


class TournamentPost(Post):
    tournament_id: int


class Card(TournamentPost):
    """The tournament's card, which is posted once and from then on edited."""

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
    """Tells the organiser's own game that it no longer counts in the tournament, but is rated."""

    kind = "tournament_for_ratings"


class Ended(TournamentPost):
    kind = "tournament_ended"
