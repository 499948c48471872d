"""The game's frozen data and pure rules, with no I/O and no reading of the time."""

from bot.model.challenge import Challenge
from bot.model.clock import DAY, HOUR, MINUTE
from bot.model.game import Game, Turn
from bot.model.member import COMPUTER_ID, FORGOTTEN, Member, Preferences, told_apart
from bot.model.place import DIRECT_MESSAGES, Place, Shard
from bot.model.post import Post
from bot.model.rating import Unrated
from bot.model.server import Server
from bot.model.terms import Terms
from bot.model.update import News, Update
from bot.model.visibility import Viewer
