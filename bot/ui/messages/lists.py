"""Lists that come in pages: the leaderboard and a member's games."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from bot.store.games import Game
from bot.store.members import Member
from bot.store.standings import PROVISIONAL_GAMES, Standing
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Control, button
from bot.ui.markup import lines
from bot.ui.message import Message

STANDINGS_A_PAGE = 10
# Links are long, and a message holds 2,000 characters.
GAMES_A_PAGE = 7


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    count: int
    size: int

    @classmethod
    def nearest(cls, number: int, *, items: int, size: int) -> "Page":
        count = ceil(items / size)
        return cls(max(1, min(number, count)), count, size)

    @property
    def skip(self) -> int:
        return (self.number - 1) * self.size

    def buttons(self, say: Catalogue, action: Action, *numbers: int) -> list[Control]:
        before, after = self.number - 1, self.number + 1
        turns = [
            button(say("button-previous"), action, *numbers, before, disabled=before < 1),
            button(say("button-next"), action, *numbers, after, disabled=after > self.count),
        ]
        return turns if self.count > 1 else []


def leaderboard_message(
    say: Catalogue,
    season: int,
    seasons: int,
    page: Page,
    listed: Sequence[Standing],
    mine: Standing,
    my_rank: int | None,
) -> Message:
    if not listed:
        return Message(say("leaderboard-empty", season=season, seasons=seasons))
    rows = enumerate(listed, page.skip + 1)
    text = lines(
        say("leaderboard-title", season=season, seasons=seasons),
        *(say("standing", rank=str(rank), **figures(standing)) for rank, standing in rows),
        "\n" + rank_line(say, mine, my_rank),
        say("leaderboard-footer", page=page.number, pages=page.count, games=PROVISIONAL_GAMES),
    )
    return Message(text, controls=page.buttons(say, Action.LEADERBOARD, season))


def rank_line(say: Catalogue, standing: Standing, rank: int | None) -> str:
    key = "own-rank" if rank else "hidden-rank" if standing.hidden else "no-rank"
    return say(key, rank=str(rank), **figures(standing))


def figures(standing: Standing) -> dict[str, object]:
    return {
        "player": standing.member,
        "rating": str(standing.rating),
        "provisional": standing.provisional,
        "wins": standing.wins,
        "losses": standing.losses,
        "draws": standing.draws,
    }


def games_message(say: Catalogue, member: Member, running: Sequence[Game], number: int) -> Message:
    if not running:
        return Message(say("refusal-no-game"))
    page = Page.nearest(number, items=len(running), size=GAMES_A_PAGE)
    ordered = sorted(running, key=lambda game: game.mover != member)
    rows = (
        say(
            "my-game",
            game=game,
            opponent=game.blue if game.gold == member else game.gold,
            my_move=game.mover == member,
        )
        + _clock(say, game)
        for game in ordered[page.skip : page.skip + page.size]
    )
    text = lines(say("games-title", count=len(running)), *rows)
    return Message(text, controls=page.buttons(say, Action.GAMES))


def _clock(say: Catalogue, game: Game) -> str:
    if not game.timer:
        return ""
    return " · " + say("time-up" if game.out_of_time else "due", deadline_at=game.timer.deadline)
