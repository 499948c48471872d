"""Members who play on through the fake Discord whatever happens, and the checks afterwards."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing, suppress
from itertools import count
from pathlib import Path
from random import Random

from bot.engine import Position
from bot.model.member import Member
from bot.store import challenges, games
from bot.store.backends.urls import open_database
from bot.store.database import StoreError
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.tactics import brisk_move

# What Python prints in a worker whose parent is killed in the instant of starting it.
_ORPHANED_WORKER = r"Traceback.*\n.*\n.*in spawn_main\n(?: .*\n)+EOFError: Ran out of input\n"


@asynccontextmanager
async def open_club(url, *, tables, seed=1, **options):
    """Two servers, whose ids fall on different shards of two, with a channel for each table."""
    servers = {(n + 2) << 22: list(range(100 + n, 100 + tables, 2)) for n in (0, 1)}
    db = await open_database(url)
    with Path("bot.log").open("ab") as log:
        async with FakeDiscord(servers, seed, **options).serving() as discord:
            club = Club(discord, db, url, log, Random(seed))
            try:
                yield club
            finally:
                for table in club.tables:
                    table.cancel()
                await asyncio.gather(*club.tables, return_exceptions=True)
                await db.close()


class Club:
    def __init__(self, discord, db, url, log, rng):
        self.discord, self.db, self.url, self.log, self.rng = discord, db, url, log, rng
        self.answered = []
        """Game, move number and move, for each move that its player was told had been played."""
        self.tables, self.closing, self.repeat_rate, self.patience = [], False, 0, None
        self._user_ids = count(5000, 2)

    async def launch(self, *arguments, **settings):
        settings |= {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": self.url, "HURRY": "yes"}
        return await self.discord.launch(*(arguments or ["run"]), log=self.log, **settings)

    def begin(self):
        places = [
            (s, channel) for s, channels in self.discord.servers.items() for channel in channels
        ]
        self.tables = [asyncio.create_task(self._keep_playing(where)) for where in places]

    async def moves_go_by(self, moves):
        target = len(self.answered) + moves
        async with asyncio.timeout(120):
            while len(self.answered) < target:
                await asyncio.sleep(0.01)

    async def finish(self, seconds=180):
        """Begin no new game, and wait for the running ones to end and their boards to arrive."""
        self.closing = True
        async with asyncio.timeout(seconds):
            await asyncio.gather(*self.tables)

    async def _keep_playing(self, where):
        gold, game, waited = next(self._user_ids), None, 0
        while True:
            await asyncio.sleep(0.05)
            with suppress(StoreError):
                running = await games.running_in(self.db.read, where[1])
                game = running[0] if running else game and await games.get(self.db.read, game.id)
                waited = waited + 0.05 if game and not self._board_has_arrived(game) else 0
                if not self.discord.gateway.session_for(where[0]):
                    continue
                if self.patience and waited > self.patience:
                    waited = 0
                    await self.discord.command(where, game.gold.id, "deblockle games")
                # Some move without having seen the board, so that several boards queue up.
                elif waited and (game.outcome or where[1] % 3):
                    continue
                elif game and game.outcome:
                    gold, game = next(self._user_ids), None
                elif game:
                    await self.move(where, game)
                elif self.closing and not await self._waiting_challenge(where, gold):
                    return
                else:
                    await self._challenge(where, gold)

    def _board_has_arrived(self, game):
        name = f"game-{game.number}-{game.move_count}.png"
        return any(
            said.file_name == name for said in self.discord.channels[game.place.channel_id][::-1]
        )

    async def _waiting_challenge(self, where, gold):
        waiting = await challenges.waiting_with(self.db.read, where[0], Member(gold, ""))
        return waiting[0] if waiting else None

    async def _challenge(self, where, gold):
        if waiting := await self._waiting_challenge(where, gold):
            asked = await self.discord.press(where, gold + 1, f"accept:{waiting.id}")
        else:
            options = {"opponent": gold + 1, "blocks": 2}
            asked = await self.discord.command(where, gold, "deblockle challenge", **options)
        await self._answer_to(asked, where)

    async def move(self, where, game):
        move, player = brisk_move(game.position, self.rng), game.mover.id
        if self.rng.random() < 0.5:
            asked = await self.discord.command(where, player, "move", move=str(move))
        else:
            squares = f"{move.origin}:{move.tipped}:{move.end}"
            control = f"land:{game.id}:{game.revision}:{squares}"
            asked = await self.discord.press(where, player, control, private=True)
        if self.rng.random() < self.repeat_rate:
            await self.discord.deliver(asked)
        said = await self._answer_to(asked, where)
        if said and (f"played **{move}**" in said.text or said.text.startswith("Done")):
            self.answered.append((game.id, game.move_count + 1, move.compact))

    async def _answer_to(self, asked, where):
        """As `Asked.answered`, but not waiting on a bot that has been replaced meanwhile."""
        gateway = self.discord.gateway
        session, waiting = gateway.session_for(where[0]), asyncio.ensure_future(asked.answered())
        while not waiting.done() and gateway.session_for(where[0]) is session:
            await asyncio.wait([waiting], timeout=0.05)
        waiting.cancel()
        return asked.answer.result() if asked.answer.done() else None

    def check_cold_recovery(self):
        """The files as a kill left them. Our own connections keep the real ones from going cold."""
        path = self.url.removeprefix("sqlite:///")
        for suffix in ("", "-wal"):
            shutil.copy(path + suffix, "cold.db" + suffix)
        with closing(sqlite3.connect("cold.db")) as cold:
            assert cold.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert set(self.answered) <= set(
                cold.execute("SELECT game_id, number, move FROM moves")
            )

    async def check(self):
        """Returns the numbers of games and moves that were checked."""
        sql = self.db.read
        rows = await sql("SELECT * FROM moves ORDER BY game_id, number")
        stored = {(row["game_id"], row["number"], row["move"]) for row in rows}
        assert set(self.answered) <= stored, "every move that was answered is stored"
        assert len(set(self.answered)) == len(self.answered)
        assert len({row["request_id"] for row in rows}) == len(rows), "no move was played twice"

        played = await sql("SELECT * FROM games")
        for game in played:
            self._check_replay(game, [row for row in rows if row["game_id"] == game["id"]])
        for game in played:
            self._check_boards(game)

        rated = [game["id"] for game in played if game["ending"] and not game["unrated"]]
        changes = [row["game_id"] for row in await sql("SELECT game_id FROM rating_changes")]
        results = [
            row["n"] for row in await sql("SELECT wins + losses + draws AS n FROM standings")
        ]
        assert sorted(changes) == sorted(rated * 2), "each result is rated exactly once"
        assert sum(results) == len(changes)

        if self.url.startswith("sqlite"):
            with closing(sqlite3.connect(self.url.removeprefix("sqlite:///"))) as connection:
                assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        log = re.sub(_ORPHANED_WORKER, "", Path("bot.log").read_text())
        assert re.findall(".*(?:ERROR bot|Traceback).*", log) == []
        assert not re.search(r"token\d|member\d", log), "no interaction's token, and nobody's name"
        assert not self.discord.counts["over the limit"]
        return len(played), len(rows)

    def _check_replay(self, game, moves):
        position = Position.parse(game["start"])
        for row in moves:
            position = position.play(position.parse_move(row["move"]))
            assert str(position) == row["position"], "it replays"
        assert (str(position), len(moves)) == (game["position"], game["move_count"]), "it replays"

    def _check_boards(self, game):
        names = [said.file_name for said in self.discord.channels[game["channel_id"]]]
        boards = [f"game-{game['number']}-{number}.png" for number in range(game["move_count"] + 1)]
        arrived = [name for name in dict.fromkeys(names) if name in boards]
        assert arrived == boards, "every board arrives, and in order"
