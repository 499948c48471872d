"""Fills a new SQLite database with plain SQL, in format 3, which every later release upgrades.

Fill it before the bot starts: it does not expect rows to appear behind its back. With no
heartbeat stored, it gives no time back at the start.
"""

import json
import sqlite3
import time
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from bot.ai.tools.selfplay import rolled_start
from bot.engine import Position
from bot.engine.board import Side
from tests.support.scripted_game import ScriptedGame

MINUTE, HOUR, DAY = 60, 3600, 86400
COMPUTER_ID = 1
DMS = 0
"""The server id of every DM."""

_MIGRATIONS = Path(__file__).parent.parent.parent / "bot" / "store" / "migrations"
_MEMBERS_A_SERVER = 40
_MOVES_A_FINISHED_GAME = 20
_DIFFERENT_FINISHED_GAMES = 50
_TERMS = {
    "gold_blocks": 4,
    "blue_blocks": 4,
    "no_touch": False,
    "setup": "rolled",
    "start": None,
    "first": "winner",
    "casual": False,
    "over_pair_limit": False,
    "clock": DAY,
    "level": None,
}


@contextmanager
def stocking(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -200000")
        for script in sorted(_MIGRATIONS.glob("00[123]_*.sql")):
            connection.executescript(script.read_text(encoding="utf-8"))
        connection.execute("CREATE TABLE deblockle_format (version BIGINT NOT NULL)")
        connection.execute("INSERT INTO deblockle_format VALUES (3)")
        yield Stock(connection)
        connection.commit()
        connection.execute("PRAGMA journal_mode = WAL")


def query(path, sql, *values):
    """Safe while the bot runs."""
    with closing(sqlite3.connect(path, timeout=30)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def _unrated_in(server_id):
    return "no_server" if server_id == DMS else None


class Stock:
    def __init__(self, connection):
        self.servers = {}
        """The channels of each server that the bot is in, as `FakeDiscord` takes them."""
        self._connection, self._rng = connection, Random(1)
        self._members, self._numbers, self._finished = {}, Counter(), []

    def members(self, server_id, count=_MEMBERS_A_SERVER):
        """The ids of a server's members, who are in no other server. The first call adds them.

        Each has a rating, except in DMs.
        """
        if server_id not in self._members:
            first = 10**6 + sum(map(len, self._members.values()))
            self._members[server_id] = range(first, first + count)
            if server_id != DMS:
                self.servers[server_id] = []
            for user_id in self._members[server_id]:
                who = {"server_id": server_id, "user_id": user_id}
                self._insert("members", **who, name=f"member{user_id}")
                if server_id == DMS:
                    continue
                rating = {"mu": self._rng.gauss(25, 4), "sigma": 3, "provisional": 0}
                self._insert("standings", **who, **rating, season=1, wins=9, losses=0, draws=0)
        return self._members[server_id]

    def channel(self, server_id, channel_id):
        self.members(server_id)
        if server_id != DMS and channel_id not in self.servers[server_id]:
            self.servers[server_id].append(channel_id)
        return server_id, channel_id

    def running(
        self,
        server_id,
        channel_id,
        *,
        players=None,
        clock=DAY,
        deadline=None,
        level=None,
        live=False,
    ):
        """A game with Gold to make the first move. With a level, the computer is Blue.

        The next alarm is a reminder with a quarter of the time left or, on a clock of less than
        an hour, the deadline itself.
        """
        now, rolled = int(time.time()), rolled_start(self._rng)
        gold, blue = players or self._rng.sample(self.members(server_id), 2)
        game = self._new_game(
            self.channel(server_id, channel_id),
            (gold, COMPUTER_ID if level else blue),
            Position(rolled.gold, rolled.blue, Side.GOLD),
        )
        deadline = deadline or now + clock
        self._add_game(
            game,
            terms=json.dumps(_TERMS | {"clock": clock, "level": level, "live": live}),
            unrated="computer" if level else _unrated_in(server_id),
            started_at=now,
            deadline=deadline,
            alarm="remind" if clock >= HOUR else "lose" if live else "offer_claim",
            alarm_at=deadline - clock // 4 if clock >= HOUR else deadline,
        )
        return game

    def finished(self, server_id, channel_id, count):
        """Store games that were resigned after some real moves, and return their ids.

        In a server they are rated. In DMs each has a channel of its own, from `channel_id` up.
        """
        self._finished = self._finished or self._play_finished_games()
        where, terms, ids = self.channel(server_id, channel_id), json.dumps(_TERMS), []
        for ended_at in range(yesterday := int(time.time()) - DAY - count, yesterday + count):
            if server_id == DMS:
                where = DMS, channel_id + len(ids)
            start, moves = self._rng.choice(self._finished)
            game = self._new_game(where, self._rng.sample(self.members(server_id), 2), start)
            self._add_game(
                game,
                terms=terms,
                unrated=_unrated_in(server_id),
                position=moves[-1][-1],
                move_count=len(moves),
                revision=len(moves) + 1,
                started_at=ended_at - HOUR,
                ended_at=ended_at,
                ending="resigned",
                winner=self._rng.choice(["gold", "blue"]),
            )
            self._connection.executemany(
                f"INSERT INTO moves VALUES ({game.id}, ?1, ?2, ?3, ?4, ?1, NULL)", moves
            )
            for side in () if server_id == DMS else ("gold", "blue"):
                ratings = {"old_rating": 1500, "new_rating": self._rng.randint(1300, 1700)}
                self._insert("rating_changes", game_id=game.id, side=side, **ratings)
            ids.append(game.id)
        return ids

    def enqueue_first_board(self, game):
        board = {"revision": 0, "move_count": 0, "position": str(game.start)}
        delivery = {"nonce": f"{game.id:024x}", "attempts": 0, "due_at": int(time.time())}
        self._insert(
            "posts", game_id=game.id, serial=1, news="start", side="gold", **board, **delivery
        )

    def heartbeat(self, seen_at):
        self._insert("heartbeats", shard_count=1, shard_id=0, seen_at=seen_at)

    def paused(self, server_id, since):
        self._add_server(server_id, paused_at=since)

    def removed(self, server_id, since):
        self._add_server(server_id, paused_at=since, left_at=since)
        del self.servers[server_id]

    def _play_finished_games(self):
        played = []
        for seed in range(_DIFFERENT_FINISHED_GAMES):
            game = ScriptedGame(seed, 0, (0, 0), (0, 0), rolled_start(self._rng))
            moves = [
                (number, str(turn.side), turn.move.compact, str(turn.position))
                for number, turn in enumerate(game.plan(_MOVES_A_FINISHED_GAME), 1)
            ]
            played.append((game.start, moves))
        return played

    def _new_game(self, where, players, start):
        self._numbers[where[0]] += 1
        # Ids are random, as the bot's are, which scatters a server's rows through the file.
        game_id = self._rng.getrandbits(62)
        return ScriptedGame(game_id, self._numbers[where[0]], where, tuple(players), start)

    def _add_game(self, game, **columns):
        start = str(game.start)
        row = {"id": game.id, "server_id": game.where[0], "channel_id": game.where[1]}
        row |= {"number": game.number, "gold_id": game.players[0], "blue_id": game.players[1]}
        row |= {"start": start, "position": start, "move_count": 0, "revision": 0}
        self._insert("games", **row | columns)

    def _add_server(self, server_id, **columns):
        self._insert("servers", server_id=server_id, threads=1, channels="", season=1, **columns)

    def _insert(self, table, **row):
        marks = ", ".join("?" * len(row))
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
        self._connection.execute(sql, list(row.values()))
