"""The time for a move: a reminder, then the right to claim, then closing a deserted game."""

from dataclasses import replace

from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.play.announcing import announce
from bot.play.ending import finish
from bot.play.finding import pressed_game
from bot.play.refusals import Reason, RefusalError
from bot.play.request import DAY, HOUR, Request
from bot.store import clocks, games
from bot.store.database import Database
from bot.store.games import Alarm, Game, Timer
from bot.store.posts import News
from bot.store.shards import Shard

DESERTED_AFTER = 30 * DAY


def next_turn(game: Game, now: int) -> Game:
    """The game after a change that gives someone a full clock, and makes old controls stale."""
    return wound(replace(game, revision=game.revision + 1), now)


def wound(game: Game, now: int) -> Game:
    if not (clock := game.terms.clock) or game.computer_to_act:
        return replace(game, timer=None)
    deadline = now + clock
    if clock >= HOUR:
        return replace(game, timer=Timer(deadline, Alarm.REMIND, deadline - clock // 4))
    return replace(game, timer=Timer(deadline, Alarm.OFFER_CLAIM, deadline))


async def ring(db: Database, server_id: int, game_id: int, now: int) -> None:
    async with db.transaction(server_id) as sql:
        game = await games.get(sql, server_id, game_id)
        if not (game and game.timer and game.terms.clock and game.timer.alarm_at <= now):
            return
        deadline = game.timer.deadline
        if game.timer.alarm is Alarm.CLOSE:
            await finish(sql, game, Outcome(Ending.ABANDONED), None, now)
        elif now < deadline:
            timer = Timer(deadline, Alarm.OFFER_CLAIM, deadline)
            await announce(sql, replace(game, timer=timer), News.REMINDER, None, now)
        elif game.terms.level:
            await finish(sql, game, Outcome(Ending.TIMEOUT, Side.BLUE), Side.BLUE, now)
        else:
            timer = Timer(deadline, Alarm.CLOSE, deadline - game.terms.clock + DESERTED_AFTER)
            await announce(sql, replace(game, timer=timer), News.TIME_UP, None, now)


async def claim(request: Request, game_id: int, revision: int) -> Game:
    async with request.transaction() as sql:
        game, side = await pressed_game(sql, request, game_id)
        if game.revision != revision or not game.out_of_time:
            raise RefusalError(Reason.NOTHING_TO_CLAIM, game=game)
        if side is game.side_to_act:
            raise RefusalError(Reason.YOU_ARE_LATE, game=game)
        return await finish(sql, game, Outcome(Ending.TIMEOUT, side), side, request.now)


async def beat(db: Database, shard: Shard, now: int, *, outage_after: float) -> int:
    """Note that the shard is serving. A longer silence is given back to its games, and returned."""
    async with db.transaction(0) as sql:
        silence = now - (await clocks.last_heartbeat(sql, shard) or now)
        outage = silence if silence > outage_after else 0
        if outage:
            await clocks.give_back_to_shard(sql, shard, outage)
        await clocks.beat(sql, shard, now)
    return outage
