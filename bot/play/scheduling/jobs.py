"""The core's kinds of due row, and what is done with each."""

from bot.model import DIRECT_MESSAGES, News
from bot.model.clock import GRACE, ClockState
from bot.model.server import KEPT_AFTER_REMOVAL, KEPT_IN_DMS
from bot.play import Job
from bot.play.challenges import answering
from bot.play.games import clocks, computer, threads
from bot.play.members import erasure
from bot.play.scheduling.runner import Runner
from bot.play.services import Event, GameChanged
from bot.play.workers import MOST_COMPUTER_TURNS
from bot.store.schedule import HAS_BOT, NOT_PAUSED, Due, DueRows

_IS_REMINDER = f"CASE WHEN clock = '{ClockState.RUNNING}' AND alarm_at < deadline THEN 1 ELSE 0 END"
# Only the member's `acted_at` is above 0. Where the bot can only answer, only the process that was
# asked can show the computer's move, so the others leave it 10 seconds.
_COMPUTER_DUE_AT = f"""
    gold_acted_at + blue_acted_at
    + CASE WHEN server_id <> {DIRECT_MESSAGES} AND {HAS_BOT} THEN 0 ELSE 10 END
"""

_COMPUTER = Job(
    "computer_turn",
    DueRows("games", _COMPUTER_DUE_AT, where="computer_to_act = 1"),
    computer.take_turn,
    at_once=MOST_COMPUTER_TURNS,
    per_server=MOST_COMPUTER_TURNS,
)

CORE_JOBS = [
    _COMPUTER,
    Job(
        "alarm",
        DueRows("games", "alarm_at", GRACE, NOT_PAUSED, can_wait=_IS_REMINDER),
        clocks.on_alarm,
        calls_time=True,
    ),
    Job("expiry", DueRows("challenges", "expires_at", where="state = 'waiting'"), answering.expire),
    Job("archiving", DueRows("games", "archive_at"), threads.archive),
    Job(
        "server_erasure",
        DueRows("servers", "left_at", KEPT_AFTER_REMOVAL, id="server_id", channel="0"),
        erasure.erase_part_of_server,
        at_once=1,
    ),
    Job(
        "dm_erasure",
        DueRows(
            "members",
            "seen_at",
            KEPT_IN_DMS,
            f"server_id = {DIRECT_MESSAGES}",
            id="user_id",
            channel="0",
        ),
        erasure.forget_in_dms,
        at_once=1,
    ),
]


def start_computer(runner: Runner, event: Event) -> None:
    """Start the computer's job as soon as its game begins or its turn comes, in any shard."""
    if isinstance(event, GameChanged) and event.game.terms.level:
        game, news = event
        if game.computer_to_act or news is News.START:
            runner.start_now(Due(_COMPUTER.name, game.place, game.id))
