"""What a club's channel is told: the day's puzzle, the week's digest and a season's podium."""

from datetime import UTC, date, datetime

from discord import ButtonStyle

from bot.features.club import actions as club
from bot.features.puzzles import ui as puzzles
from bot.features.puzzles.rules import puzzle_of
from bot.features.study.ui.sharing import replay
from bot.features.study.ui.viewer import review
from bot.features.tournaments.ui.wording import MEDALS, in_a_list
from bot.model.notice import Topic
from bot.play.ratings import standings
from bot.ui.delivery.notices import Occasion, wording
from bot.ui.messages.markup import lines
from bot.ui.messages.message import Message
from bot.ui.pictures import blocks_left, scene_of
from bot.ui.screens.results import result
from bot.ui.tapping import board_picture

_MOST_COMING = 3


@wording(Topic.PUZZLE)
async def puzzle_notice(occasion: Occasion, ordinal: int) -> Message | None:
    say, day = occasion.say, date.fromordinal(ordinal)
    if day != datetime.fromtimestamp(occasion.services.now(), UTC).date():
        return None
    position, moves = puzzle_of(day)
    text = say("club-puzzle", side=position.turn, count=moves, difficulty=day.isoweekday())
    picture = board_picture(
        say, position, scene_of(position, blocks_left(position), turn=position.turn)
    )
    solve = puzzles.show_day.button(say("button-solve"), ordinal, style=ButtonStyle.success)
    return Message(text, picture, [solve])


@wording(Topic.DIGEST)
async def digest_notice(occasion: Occasion, until: int) -> Message | None:
    services, say, place, may_name = occasion
    if not (week := await club.digest(services, place.server_id, until)):
        return None
    best = week.best_game if week.best_game and may_name(week.best_game.place) else None
    text = lines(
        say("digest-title", count=week.games),
        *(say("digest-climber", player=member, gain=str(gain)) for member, gain in week.climbers),
        say("digest-best", game=best, gold=best.gold, blue=best.blue, result=result(say, best))
        if best
        else None,
        *[in_a_list(say, each) for each in week.coming if may_name(each.place)][:_MOST_COMING],
    )
    buttons = [
        each.button(say(f"button-{each.name}"), best.id) for each in (review, replay) if best
    ]
    return Message(text, controls=buttons)


@wording(Topic.SEASON)
async def season_notice(occasion: Occasion, season: int) -> Message | None:
    services, say, place, _ = occasion
    if not (top := await standings.podium(services.db.read, place.server_id, season)):
        return None
    podium = (
        say("podium-line", medal=MEDALS[rank], player=standing.member, points=str(standing.rating))
        for standing, rank in top
        if rank
    )
    return Message(lines(say("season-podium", season=season), *podium))
