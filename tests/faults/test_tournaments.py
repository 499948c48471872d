"""Tournaments on the real process: killed again and again, at their largest, and in an outage."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from bot.features.tournaments.queries import tournaments
from bot.features.tournaments.rules.scoring import standings
from bot.store import games
from bot.store.database import StoreError
from tests.faults import watched_bot
from tests.faults.club import open_club
from tests.faults.watched_bot import DATABASE, OTHER_SERVER, SOAK, count, needs_linux, until
from tests.support.stock import MINUTE, query, stocking

SERVER = 4 << 22


async def start_tournament(discord, where, players, kind="swiss", **options):
    """Returns its id."""
    create = "deblockle-tournament create"
    asked = await discord.command(where, players[0], create, name="Cup", format=kind, **options)
    join, _, start, _ = (await asked.answered()).controls
    for first in range(0, len(players), 16):
        presses = [await discord.press(where, each, join) for each in players[first : first + 16]]
        for press in presses:
            assert "You are in" in (await press.answered()).text
    assert await (await discord.press(where, players[0], start)).answered()
    return int(start.partition(":")[2])


class Players:
    """They finish as many games as they are allowed to: some played out, some drawn."""

    def __init__(self, club, server_id):
        self.club, self.server_id, self.allowed = club, server_id, 0

    async def play(self):
        while True:
            await asyncio.sleep(0.05)
            with suppress(StoreError):
                running = await games.latest_running(self.club.db.read, self.server_id, 99)
                ready = [each for each in running if each.board_id and each.number <= self.allowed]
                if self.club.discord.gateway.is_connected(self.server_id):
                    await asyncio.gather(*map(self._act, ready))

    async def _act(self, game):
        where = self.server_id, game.place.channel_id
        if game.number % 5 == 0 and game.move_count >= 2:
            for player in (game.gold, game.blue):
                await self.club.discord.press(where, player.id, f"draw:{game.id}")
        else:
            await self.club.move(where, game)


def table_from(played):
    """Points, Buchholz and Sonneborn-Berger, from the games alone."""
    met = [
        (game[f"{side}_id"], game[f"{other}_id"], {side: 1, other: 0}.get(game["winner"], 0.5))
        for game in played
        for side, other in (("gold", "blue"), ("blue", "gold"))
    ]
    points, buchholz, beaten = Counter(), Counter(), Counter()
    for player, _, score in met:
        points[player] += score
    for player, opponent, score in met:
        buchholz[player] += points[opponent]
        beaten[player] += score * points[opponent]
    return {player: (points[player], buchholz[player], beaten[player]) for player in points}


async def test_a_swiss_that_is_killed_again_and_again_ends_with_the_right_standings(database_url):
    size, rounds, kills = (32, 5, 50) if SOAK else (4, 2, 3)
    in_all, killed_in = size // 2 * rounds, Counter()
    async with open_club(database_url, tables=2, threads=True) as club:
        discord, process = club.discord, await club.launch()
        await discord.gateway.connected()
        server_id, [channel_id] = next(iter(discord.servers.items()))
        ids = list(range(5000, 5000 + size))
        id_ = await start_tournament(discord, (server_id, channel_id), ids, rounds=rounds, blocks=2)
        players = Players(club, server_id)
        club.tables = [asyncio.create_task(players.play())]
        for kill in range(kills):
            players.allowed = in_all * (kill + 1) // kills
            await asyncio.sleep(club.rng.uniform(0.1, 2.5))
            process.kill()
            await process.wait()
            await discord.gateway.drop(resumable=False)
            killed_in[(await tournaments.get(club.db.read, id_)).round] += 1
            process = await club.launch()
            await discord.gateway.connected()
        [podium, *_] = await until(
            "the podium", lambda: [m for m in discord.channels[channel_id] if "🥇" in m.text], 180
        )
        while await club.db.read("SELECT 1 FROM outbox"):
            await asyncio.sleep(0.05)
        checked, done = await club.check(), await tournaments.get(club.db.read, id_)
        played = await club.db.read("SELECT * FROM games")

    print(f"kills in each round: {dict(killed_in)}; games and moves checked: {checked}")
    assert len(played) == len(done.pairings) == len(discord.threads) == in_all
    assert len({frozenset(each.seeds) for each in done.pairings}) == in_all, "no pair meets twice"
    seats = {(each.round, seed) for each in done.pairings for seed in each.seeds}
    assert len(seats) == 2 * in_all, "everyone plays once a round"
    expected = table_from(played)
    rows = [(done.entrant(row.seed).member.id, row[1:4]) for row in standings(done)]
    assert dict(rows) == expected
    assert [figures for _, figures in rows] == sorted(expected.values(), reverse=True)
    assert f"🥇 **member{rows[0][0]}**" in podium.text


@needs_linux
async def test_a_large_round_goes_out_within_the_limits_while_others_play():
    boards = 64 if SOAK else 7
    with stocking(DATABASE) as stock:
        where = stock.channel(SERVER, 10)
        others = [stock.running(OTHER_SERVER, 100 + number) for number in range(40)]

    async with watched_bot.slow_discord(stock.servers) as discord:
        bot = await (await watched_bot.launch(discord)).ready()
        await start_tournament(discord, where, list(range(7000, 7000 + 2 * boards)))
        began, running = (
            time.time(),
            "games WHERE id IN (SELECT game_id FROM pairings) AND deadline > 0",
        )
        async with bot.playing(others, rate=5) as fates:
            await until("every clock runs", lambda: count(running) == boards, 150)
        seconds = time.time() - began
        lost = max(
            discord.channels[thread][0].at + 10 * MINUTE - deadline
            for thread, deadline in query(DATABASE, f"SELECT channel_id, deadline FROM {running}")
        )
        bot.report(f"{boards} boards in {seconds:.0f} s, costing at most {lost:.1f} s; {fates}")
        assert lost < 2, "no clock ran before its board"
        assert [len(discord.channels[thread]) for thread in discord.threads] == [1] * boards
        if SOAK:
            # The fake lets a channel open five threads in five seconds.
            assert seconds < boards + 10
            assert set(fates) == {"played"}
        bot.check()


@needs_linux
async def test_a_round_and_an_arena_outlast_an_outage():
    outage = 150 if SOAK else 8
    with stocking(DATABASE) as stock:
        swiss_at, arena_at = stock.channel(SERVER, 10), stock.channel(OTHER_SERVER, 11)

    async with watched_bot.slow_discord(stock.servers) as discord:
        bot = await (await watched_bot.launch(discord)).ready()
        arena = await start_tournament(discord, arena_at, [6000, 6001], "arena", minutes=5)
        await until("the arena's first clock runs", lambda: count("games WHERE deadline > 0"))
        await start_tournament(discord, swiss_at, list(range(7000, 7008)))
        discord.faults.outage, ends_at = 503, int(time.time()) + outage - 2
        nearly_over = "UPDATE tournaments SET started_at = ?1 - 300, due_at = ?1 WHERE id = ?2"
        query(DATABASE, nearly_over, ends_at, arena)
        await asyncio.sleep(outage)
        await until("the outage is noticed", lambda: "does not answer" in bot.log)
        assert count("games WHERE deadline > 0") < 5, "some boards are still to come"

        discord.faults.outage, over_at = None, time.time()
        await until("every clock runs", lambda: count("games WHERE deadline > 0") == 5, 90)
        waited = time.time() - over_at
        put_off = "tournaments WHERE id = ? AND started_at + 300 > ?"
        await until("the arena's end is put off", lambda: count(put_off, arena, over_at))
        bot.report(f"the round's boards came {waited:.0f} s after an outage of {outage} s")
        assert not count("games WHERE ended_at IS NOT NULL")
        if SOAK:
            assert waited < MINUTE
        bot.check()
