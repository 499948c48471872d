"""The core's actions, such as a challenge or a move. Each is one transaction, or a refusal."""

from bot.play.errors import Reason, RefusalError
from bot.play.outbox import OnArrival, enqueue
from bot.play.request import Request
from bot.play.services import Job, NowDue, Services, Transaction
