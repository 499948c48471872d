"""Every command with 100,000 games stored, by turns with 10,000, in three layouts.

`python -m tests.benchmarks.at_scale [LAYOUT ...] [--games STORED] [--visits COUNT]`

The extra games are other people's. At both sizes each member has one running game and about nine
finished ones. Searches and GIFs are left out.
"""

import argparse
import asyncio
import gc
import re
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.hall import running_bot, seconds_of, until_idle
from tests.benchmarks.measuring import p99
from tests.support.stock import DMS, stocking

LAYOUTS = {
    "servers": [(number + 1) << 22 for number in range(100)],
    "one-server": [1 << 22],
    "dms": [DMS],
}
MOST_AGAINST_SMALL, MOST_AGAINST_MOVE = 1.2, 5

_WARM_UP_VISITS = 2
_SWISS_PLAYERS = 8
# An export of the whole leaderboard is long enough to use up the benchmark's time.
_VISITS_AN_EXPORT = 10
_QUIET_SECONDS = 0.006


def stock_layout(path, server_ids, stored):
    """Store the games, spread evenly over the servers, and return the running tenth of them."""
    running, games = stored // 10 // len(server_ids), []
    with stocking(path) as stock:
        for server_id in server_ids:
            members = stock.members(server_id, 2 * running)
            stock.finished(server_id, server_id + 10**9, 9 * running)
            for players in zip(members[::2], members[1::2], strict=True):
                games.append(stock.running(server_id, 10**7 + len(games), players=players))
    return Random(1).sample(games, len(games))


def control(said, name):
    """The id of the message's first control with this name."""
    found = [each for each in said.controls if each.split(":")[0] == name]
    assert found, f"no {name} control in {said}"
    return found[0]


class Visit:
    """The two players of one game try every command. A new pair each time meets no member's limit.

    Its generators yield a name and a number of seconds after each timed interaction.
    """

    def __init__(self, discord, game):
        self.discord, self.game, self.where = discord, game, game.where
        self.gold, self.blue = game.players
        self._said = None
        """The answer to the latest interaction."""

    async def everything(self, swiss, *, with_export):
        # A member's first interaction after the upgrade stores their username.
        for player in self.game.players:
            await self._command("deblockle help", player)
        parts = [self.play(), self.look_around(), self.end_and_begin(), self.practise()]
        if swiss:
            parts += [self.administer(with_export=with_export), self.organise()]
            parts.append(swiss.follow_swiss())
        for part in parts:
            async for timing in part:
                yield timing

    async def play(self):
        # Four moves, since a shorter game would end without being rated.
        for _ in range(4):
            asked = await self.discord.autocomplete(self.where, self.game.player, "")
            yield "autocomplete", await self._timed(asked)
            asked, fate = await self.game.move(self.discord)
            assert fate == "played", fate
            yield "move", await self._timed(asked)
        for name in ("board", "takeback", "draw"):
            yield name, await self._command(f"deblockle {name}")

    async def look_around(self):
        for name in ("games", "history", "export", "profile", "help", "rules", "forget-me"):
            yield name, await self._command(f"deblockle {name}")
        yield "profile of another", await self._command("deblockle profile", player=self.blue)
        yield "preferences", await self._command("deblockle preferences", language="en")
        if self.where[0] != DMS:
            yield "leaderboard", await self._command("deblockle leaderboard")

    async def end_and_begin(self):
        yield "resign", await self._command("deblockle resign")
        yield "resign: confirm", await self._press("resign_if", private=True)
        yield "open", await self._command("deblockle open")
        await self._press("cancel")
        for answer, player in (("cancel", self.gold), ("accept", self.blue)):
            yield "challenge", await self._command("deblockle challenge", opponent=self.blue)
            yield f"challenge: {answer}", await self._press(answer, player)
        await self._command("deblockle resign")
        await self._press("resign_if", private=True)
        yield "computer", await self._command("deblockle computer", first="me")

    async def practise(self):
        for name in ("learn", "puzzle", "analyse"):
            yield name, await self._command(f"deblockle {name}", self.blue)

    async def administer(self, *, with_export):
        self.discord.admins.add(self.gold)
        commands = {"settings": {}, "clock": {"clock": "1 day"}, "new-season": {}}
        commands["void"] = {"game": self.game.number}
        if with_export:
            commands["export"] = {}
        for name, options in commands.items():
            yield f"admin {name}", await self._command(f"deblockle-admin {name}", **options)

    async def organise(self):
        yield "tournament create", await self._create_swiss()
        yield "tournament: join", await self._press("tournament_join", self.blue)
        yield "tournament withdraw", await self._command("deblockle-tournament withdraw", self.blue)
        yield "tournament cancel", await self._command("deblockle-tournament cancel")
        await self._press("tournament_cancel", private=True)

    async def follow_swiss(self):
        for name in ("standings", "export"):
            yield f"tournament {name}", await self._command(f"deblockle-tournament {name}")

    async def start_swiss(self):
        """Start a Swiss among newcomers in this game's channel, for later visits to look at."""
        await self._create_swiss()
        card = self._said
        for newcomer in range(_SWISS_PLAYERS):
            await self._press("tournament_join", 10**5 + newcomer, under=card)
        await self._press("tournament_start", under=card)

    async def _create_swiss(self):
        options = {"name": "Cup", "format": "swiss", "clock": "1 day"}
        return await self._command("deblockle-tournament create", **options)

    async def _command(self, name, user_id=None, /, **options):
        asked = await self.discord.command(self.where, user_id or self.gold, name, **options)
        return await self._timed(asked)

    async def _press(self, name, user_id=None, *, under=None, private=False):
        said = under or self._said
        pressed = self.where, user_id or self.gold, control(said, name)
        asked = await self.discord.press(*pressed, private=private, message_id=said.id)
        return await self._timed(asked)

    async def _timed(self, asked):
        seconds = await seconds_of(asked)
        self._said = asked.later[0] if asked.deferred else asked.answer.result()
        # Whatever follows an answer must not be billed to the next interaction.
        requests = None
        while requests != (requests := self.discord.counts["requests"]):
            await asyncio.sleep(_QUIET_SECONDS)
        return seconds


async def visits(bot, count):
    """Yield the name and the seconds of each interaction in so many visits, after a warm-up."""
    games, swiss = iter(bot.games), None
    if bot.games[0].where[0] != DMS:
        await (swiss := Visit(bot.discord, next(games))).start_swiss()
        await until_idle(bot.process)
    for number in range(-_WARM_UP_VISITS, count):
        visit = Visit(bot.discord, next(games))
        async for timing in visit.everything(swiss, with_export=not number % _VISITS_AN_EXPORT):
            if number >= 0:
                yield timing
        # A refusal or an apology is quick, and would pass for a good figure.
        failures = re.findall(r".*(?:refused|too busy| ERROR ).*", bot.log.read_text())
        assert not failures, failures


def print_table(small, large):
    """Print the large database's figures, with a star beside each that misses its target."""
    print(f"{'':20}{'median ms':>10}{'p99 ms':>9}{'x small':>9}{'x move':>9}")
    misses = 0
    for name, seconds in large.items():
        row = f"{name:20}{1000 * median(seconds):10.1f}{1000 * p99(seconds):9.1f} "
        # The two sizes take turns, so a ratio for each turn cancels the machine's drift.
        growth = median(ours / base for ours, base in zip(seconds, small[name], strict=True))
        in_moves = median(seconds) / median(large["move"])
        for ratio, most in ((growth, MOST_AGAINST_SMALL), (in_moves, MOST_AGAINST_MOVE)):
            row += f"{ratio:8.2f}{'*' if ratio > most else ' '}"
            misses += ratio > most
        print(row.rstrip())
    print(f"{'target, at most':40}{MOST_AGAINST_SMALL:8.2f}{MOST_AGAINST_MOVE:9.2f}")
    print(f"{misses} over target\n", flush=True)


async def at_scale(folder, layout, options):
    timings, turns = [defaultdict(list), defaultdict(list)], []
    async with AsyncExitStack() as stack:
        for stored, measured in zip((options.games // 10, options.games), timings, strict=True):
            games = stock_layout(path := folder / f"{stored}.db", LAYOUTS[layout], stored)
            bot = await stack.enter_async_context(running_bot(f"sqlite:///{path}", games))
            turns.append((visits(bot, options.visits), measured))
        # Otherwise this process's full collections, over all the games, land in the timings.
        gc.freeze()
        rng = Random(1)
        while turns:
            for turn in rng.sample(turns, len(turns)):
                script, measured = turn
                if timing := await anext(script, None):
                    measured[timing[0]].append(timing[1])
                else:
                    turns.remove(turn)
    print(
        f"{layout}: {stored:,} games ({path.stat().st_size / 1e6:.0f} MB), beside a tenth of that"
    )
    print_table(*timings)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("layouts", nargs="*", metavar="LAYOUT", help=", ".join(LAYOUTS))
    parser.add_argument("--games", type=int, default=100_000, help="in the large database")
    parser.add_argument("--visits", type=int, default=40, help="how often each command is timed")
    options = parser.parse_args()
    for layout in options.layouts or LAYOUTS:
        with TemporaryDirectory(dir=".") as folder:
            asyncio.run(at_scale(Path(folder).resolve(), layout, options))
