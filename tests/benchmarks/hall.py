"""The real process on the fake Discord, with a database full of games to play in."""

import asyncio
import subprocess
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from random import Random

from bot.play.clock import wound
from bot.store.terms import Terms

from bot.ai.tools.selfplay import rolled_start
from bot.engine import Position
from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.play.request import DAY
from bot.store import games, members, standings
from bot.store.backends.urls import open_database
from bot.store.games import Game
from bot.store.members import Member
from bot.store.servers import Server
from bot.store.standings import RatingChange, Standing
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.tactics import quiet_move

MEMBERS_A_SERVER = 40


@dataclass
class Seat:
    """A running game, followed here so that choosing a move never touches the database."""

    game: Game
    position: Position
    moves: int = 0
    stood: Counter = field(default_factory=Counter)

    @property
    def where(self):
        return self.game.server_id, self.game.channel_id

    @property
    def player(self):
        return self.game.player(self.position.turn).id

    @property
    def is_over(self):
        return self.moves >= 95 or self.stood[self.position] >= 2 or not self.position.legal_moves()


async def furnish(url, *, servers, running, finished=0):
    """Games of 40 members in each server. Finished ones come with ratings and 20 moves each."""
    rng, now, seats = Random(1), int(time.time()), []
    starts = [rolled_start(rng) for _ in range(500)]
    db = await open_database(url)
    async with db.transaction(0) as sql:
        for index in range(running + finished):
            server, number = Server((index % servers + 1) << 22), index // servers + 1
            gold, blue = (
                Member(n, f"member{n}") for n in rng.sample(range(5000, 5000 + MEMBERS_A_SERVER), 2)
            )
            start, terms = rng.choice(starts), Terms(clock=DAY)
            game = Game(
                index + 1,
                server.id,
                number,
                10**6 + index,
                None,
                gold,
                blue,
                terms,
                start,
                start,
                now,
            )
            if index < running:
                game = wound(game, now)
                seats.append(Seat(game, start))
            else:
                outcome = Outcome(Ending.RESIGNED, rng.choice(list(Side)))
                game = replace(game, outcome=outcome, ended_at=now - DAY - index, move_count=20)
            await games.add(sql, game)
            if game.outcome:
                for side in Side:
                    change = RatingChange(1500, rng.randint(1300, 1700))
                    await standings.add_change(sql, server, game.id, side, change)
            if number == 1:
                for user_id in range(5000, 5000 + MEMBERS_A_SERVER):
                    member = Member(user_id, f"member{user_id}")
                    await members.remember(sql, server.id, member)
                    await standings.save(sql, server, Standing(member, rng.gauss(25, 4), wins=9))
        for number in range(1, 21):
            await sql(
                f"""
                INSERT INTO moves SELECT id, {number}, 'gold', 'c1c2', position, 0, NULL
                FROM games WHERE ended_at IS NOT NULL
                """
            )
    await db.close()
    return seats


@asynccontextmanager
async def open_hall(url, seats):
    servers = {}
    for seat in seats:
        servers.setdefault(seat.game.server_id, []).append(seat.game.channel_id)
    async with FakeDiscord(servers).serving() as discord:
        settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": url}
        process = await discord.launch("run", log=subprocess.DEVNULL, **settings)
        await discord.gateway.connected()
        await asyncio.sleep(3)
        yield Hall(discord, process, seats)


class Hall:
    def __init__(self, discord, process, seats):
        self.discord, self.process, self.seats, self.rng = discord, process, seats, Random(2)

    async def move(self, seat):
        """Seconds until the answer, and what became of the move: played, busy or late."""
        move = quiet_move(seat.position, self.rng)
        asked = await self.discord.command(seat.where, seat.player, "move", move=str(move))
        if not (said := await asked.answered()):
            seat.moves = 999  # Nobody knows where it stands now.
            return None, "late"
        if f"**{move}**" not in said.text:
            assert "busy" in said.text or "**not** saved" in said.text, said.text
            return asked.seconds, "busy"
        seat.position, seat.moves = seat.position.play(move), seat.moves + 1
        seat.stood[seat.position] += 1
        return asked.seconds, "played"

    def any_seat(self):
        while (seat := self.rng.choice(self.seats)).is_over:
            pass
        return seat


async def seconds_of(asking):
    asked = await asking
    assert await asked.answered()
    return asked.seconds
