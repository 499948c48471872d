"""Ratings: why a game is unrated, and how a result changes the two players' standings."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.engine import Side
from bot.model.clock import DAY
from bot.model.member import Member

PROVISIONAL_GAMES = 5
PODIUM = 3
FIRST_RATING = 1500
PROVISIONAL_DROP = 100_000
"""A provisional member is listed this much lower, which puts them below every established one."""
IDLE_AFTER = 90 * DAY
IDLE_DROP = 1_000_000
"""An idle member is listed this much lower, which puts them below every active one."""

# openskill's defaults. At 40 points to one of its units, a newcomer is 1500 give or take 333.
_FIRST_MU = 25.0
_FIRST_SIGMA = _FIRST_MU / 3
_POINTS = 40

_MODEL = PlackettLuce()


class Unrated(StrEnum):
    """The reason why a game does not change its players' ratings."""

    COMPUTER = "computer"
    NO_SERVER = "no_server"
    CASUAL = "casual"
    ONE_BLOCK = "one_block"
    HANDICAP = "handicap"
    OWN_START = "own_start"
    CHOSEN_FIRST = "chosen_first"
    PAIR_LIMIT = "pair_limit"
    BLOCKADE = "blockade"
    EARLY_EXIT = "early_exit"
    NOT_BEGUN = "not_begun"
    FORFEIT = "forfeit"
    VOIDED = "voided"
    NO_RESULT = "no_result"


class Result(StrEnum):
    """How a game ended for one of its players."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


class RatingChange(NamedTuple):
    old: int
    new: int


@dataclass(frozen=True, slots=True)
class Standing:
    """A member's rating and record in one season of one server."""

    member: Member
    mu: float = _FIRST_MU
    sigma: float = _FIRST_SIGMA
    wins: int = 0
    losses: int = 0
    draws: int = 0
    hidden: bool = False
    has_left: bool = False
    played_at: int | None = None
    """When their last rated game of the season ended."""
    is_idle: bool = False
    """Whether anyone has played a rated game more than 90 days after this member's last."""

    @property
    def rating(self) -> int:
        return FIRST_RATING + round((self.mu - _FIRST_MU) * _POINTS)

    @property
    def listed_rating(self) -> int:
        """The number by which the leaderboard is sorted: established, provisional, then idle."""
        if self.is_idle:
            return self.rating - IDLE_DROP
        return self.rating - (PROVISIONAL_DROP if self.provisional else 0)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def without_game(
    standing: Standing, result: Result, mu_change: float, sigma_change: float
) -> Standing:
    """The standing with one game's result and rating change taken out. Later changes stay."""
    return replace(
        standing,
        mu=standing.mu - mu_change,
        sigma=standing.sigma - sigma_change,
        wins=standing.wins - (result is Result.WIN),
        losses=standing.losses - (result is Result.LOSS),
        draws=standing.draws - (result is Result.DRAW),
    )


def after_game(old: dict[Side, Standing], winner: Side | None) -> dict[Side, Standing]:
    teams = [[_MODEL.rating(mu=old[side].mu, sigma=old[side].sigma)] for side in Side]
    rated = _MODEL.rate(teams, ranks=[float(winner is side.other) for side in Side])
    return {
        side: replace(
            old[side],
            mu=rating.mu,
            sigma=rating.sigma,
            wins=old[side].wins + (winner is side),
            losses=old[side].losses + (winner is side.other),
            draws=old[side].draws + (winner is None),
        )
        for side, [rating] in zip(Side, rated, strict=True)
    }
