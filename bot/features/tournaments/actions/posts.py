"""The kinds of outbox post about a tournament. One tournament's posts are sent in order."""

from bot.features.tournaments.rules.tournament import Phase, Tournament, Winner
from bot.model import Post
from bot.model.post import DmPost
from bot.play import Transaction, enqueue

# A mention is long, and a message holds 2,000 characters.
PINGS_A_POST = 50


class TournamentPost(Post):
    tournament_id: int


class Card(TournamentPost):
    """A post that sends or edits a tournament's card: the message that shows its current state."""

    kind, merges = "tournament_card", True


class Pinging(TournamentPost):
    """A post that pings some members. A long list of them takes several such posts."""

    already_pinged: int
    """How many of the members the earlier posts of this kind have pinged."""


class Invitation(Pinging):
    """Tells the followers of a weekly series that this week's tournament is today."""

    kind = "tournament_invitation"


class Changed(Pinging):
    """Tells the entrants that the organiser has changed the name, the start or the terms."""

    kind = "tournament_changed"


class StartsSoon(Pinging):
    kind = "tournament_soon"


class StartsSoonDm(DmPost):
    kind = "tournament_soon_dm"
    tournament_id: int


class Held(TournamentPost):
    kind = "tournament_held"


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
    phase: str = Phase.RUNNING
    """The tournament's phase at the time. Its start renumbers the seeds."""


class Disqualified(TournamentPost):
    kind = "tournament_disqualified"
    seed: int
    phase: str
    penalties: int


class ResultSet(TournamentPost):
    kind = "tournament_result_set"
    pairing_number: int
    old_winner: Winner | None = None
    old_how: str | None = None


class PlayOnForRatings(TournamentPost):
    """Tells an organiser that their game no longer counts in the tournament, but is still rated."""

    kind = "tournament_for_ratings"


class Ended(TournamentPost):
    kind = "tournament_ended"


async def enqueue_pings(
    tx: Transaction, tournament: Tournament, kind: type[Pinging], members: int
) -> None:
    """Enqueue as many posts of this kind as it takes to ping this many members."""
    for already_pinged in range(0, members, PINGS_A_POST):
        await enqueue(tx, tournament.place, kind(tournament.id, already_pinged))
