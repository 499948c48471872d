"""A tournament as its players see it."""

import csv
import re
from io import StringIO

from bot.store import games
from tests.support.world import Table

BREAK = 21


class Event:
    def __init__(self, world, card, players):
        self.world, self.card, self.players = world, card, players

    @classmethod
    async def open(cls, world, format_, count=4, **options):
        players = [
            world.ada,
            world.bob,
            world.cy,
            *(world.join(f"P{n}") for n in range(4, count + 1)),
        ]
        card = await command(world.ada, "create", **{"name": "Cup", "format": format_} | options)
        assert not card.private, card
        for player in players[:count]:
            await player.press(card, card.labels[0])
        return cls(world, card, players[:count])

    @classmethod
    async def start(cls, world, format_, count=4, **options):
        event = await cls.open(world, format_, count, **options)
        await world.ada.press(event.card, event.card.labels[-2])
        return event

    async def manage(self, *labels, by=None):
        """Open the organiser's panel, press these buttons in turn, and return the last screen."""
        by, screen = by or self.world.ada, self.card
        for label in (self.card.labels[-1], *labels):
            screen = await by.press(screen, label)
        return screen

    @property
    def starts_at(self):
        return start_of(self.card)

    async def wait_until(self, moment):
        await self.world.wait(moment - int(self.world.env.now().timestamp()))

    def next_week(self):
        card = [each for each in self.world.messages() if "Remind me weekly" in each.labels][-1]
        assert card.id != self.card.id
        return Event(self.world, card, self.players)

    async def tables(self):
        people = {each.id: each for each in self.players}
        running = await games.latest_running(self.world.bot.db.read, self.world.server.id, 99)
        return [
            Table(self.world, people[game.gold.id], people[game.blue.id], None, game)
            for game in reversed(running)
        ]

    async def play_round(self):
        """Whoever joined first wins."""
        tables = await self.tables()
        for table in tables:
            await table.resign(max(table.gold, table.blue, key=self.players.index))
        await self.world.wait(BREAK)
        return len(tables)

    async def rows(self, name):
        exported = await command(self.world.cy, "export")
        return list(csv.reader(StringIO(exported.files[name].decode("utf-8-sig"))))

    def said(self, text):
        return [message for message in self.world.messages() if text in message.text]


def start_of(message):
    return int(re.search(r"<t:(\d+):F>", message.text)[1])


async def command(person, verb, /, **options):
    return await person.command(f"deblockle-tournament {verb}", **options)
