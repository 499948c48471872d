"""The real bot on a real database, in a simulated server with a few members."""

from dataclasses import replace
from random import Random

import discord
import simcord

from bot.app import create_bot
from bot.engine import Position
from bot.engine.board import STRAIGHTS
from bot.model.place import Shard
from bot.settings import Settings
from bot.store import games
from bot.store.schema import TABLES
from tests.support import simulator
from tests.support.simulator import answer_of
from tests.support.tactics import quiet_move, racing_move

# SimCord allows each step 14 real seconds, and the bot has work to do every day.
_MOST_SECONDS_A_STEP = 5 * 86400


async def release(bot):
    """What closing the bot would do, less the gateway that SimCord has already taken away."""
    bot.workers.close()
    await bot.db.close()


def tip_label(move):
    return f"{move.compact[:2]} {dict(zip(STRAIGHTS, '↑↓←→', strict=True))[move.tip]}"


class World:
    def __init__(self, url, backup_dir="off"):
        """Backups are off unless a test is about them, since each needs a worker process."""
        self.url, self._backup_dir = url, backup_dir
        self.rng = Random(1)
        self.bot = self._new_bot()
        self.env = simcord.Env(self.bot, settle_timeout=14)

    def _new_bot(self):
        bot = create_bot(Settings(database_url=self.url, backup_dir=self._backup_dir))
        bot.services.rng = self.rng
        bot.workers.node_limit = 2000
        # Its seconds are real ones, and waiting them out would move the simulated time too.
        bot.rate_limiter.queue.cooldown = bot.roster.query_quota.cooldown = 0
        return bot

    async def start(self, more=0):
        """SimCord deals ids in order, so the same `more` always gives the same members."""
        await self.env.start()
        # Ids count up within a second. From a fresh one, they do not depend on the bot's commands.
        self.env.backend.advance_clock(1)
        self.server = self.env.create_guild("Cubists")
        self.channel = self.server.create_text_channel("general")
        self.ada, self.bob, self.cy = map(self.join, ("Ada", "Bob", "Cy"))
        self.members = [
            self.ada,
            self.bob,
            self.cy,
            *(self.join(f"Member {n}") for n in range(more)),
        ]
        await self.env.settle()

    async def stop(self):
        await self.env.shutdown()
        await release(self.bot)

    async def restart(self, downtime=0):
        old, self.bot = self.bot, self._new_bot()
        self.stop_scheduler(old)
        self.env.backend.advance_clock(downtime)
        await self.env.restart_bot(self.bot)
        await release(old)

    def stop_scheduler(self, bot=None):
        (bot or self.bot).scheduler.disconnect(Shard(0, 1))

    async def wait(self, seconds):
        """Let time pass. Long waits have fewer heartbeats, to keep tests quick."""
        heartbeat = self.bot.scheduler.heartbeat
        usual = heartbeat.seconds_between
        while seconds > 10 * usual:
            # The last of these heartbeats plans the next for no later than the wait's end.
            heartbeat.seconds_between = stride = seconds // 4
            await self.env.advance_time(step := min(seconds - stride, _MOST_SECONDS_A_STEP))
            seconds -= step
        heartbeat.seconds_between = usual
        await self.env.advance_time(seconds)

    @property
    def now(self):
        return int(self.env.now().timestamp())

    async def wait_busily(self, minutes):
        """Let time pass while the bot keeps retrying, in steps that SimCord has patience for."""
        for _ in range(minutes):
            await self.env.advance_time(60)

    def join(self, name, server=None, channel=None, user=None):
        actor = (server or self.server).add_member(user or self.env.create_user(name))
        return Person(self, actor, channel or self.channel)

    def messages(self, channel=None):
        """What everyone can see."""
        everything = simulator.messages(self.env, channel or self.channel)
        return [message for message in everything if not message.private]

    def private_messages(self, channel=None):
        everything = simulator.messages(self.env, channel or self.channel)
        return [message for message in everything if message.private]

    def admin(self):
        permissions = discord.Permissions(manage_guild=True)
        role = self.server.create_role("Admins", permissions=permissions)
        actor = self.server.add_member(self.env.create_user("Admin"), roles=[role])
        return Person(self, actor, self.channel)

    def deny_bot(self, channel, *permissions):
        simulator.deny(self.env, channel, self.bot.user.id, *permissions)

    async def query(self, sql, **values):
        rows = await self.bot.db.read(sql, **values)
        return [tuple(dict(row).values()) for row in rows]

    async def dump(self):
        """What is stored, as text, but for the heartbeat and what any interaction notes."""
        tables = [table for table in TABLES if table != "heartbeats"]
        columns = {"members": "server_id, user_id, name, username, hidden, has_left"}
        return sorted(
            [
                f"{table} {row}"
                for table in tables
                for row in await self.query(f"SELECT {columns.get(table, '*')} FROM {table}")
            ]
        )

    async def table(self, gold=None, blue=None, at=None, **options):
        """A game, challenged and accepted."""
        gold, blue = gold or self.ada, blue or self.bob
        challenge = await gold.challenge(blue, at=at, **options)
        assert not challenge.private, challenge
        await blue.press(challenge, challenge.labels[0])
        return await Table.of(self, gold, blue, challenge)

    async def against_computer(self, person=None, **options):
        person = person or self.ada
        challenge = await person.deblockle("computer", **options)
        assert not challenge.private, challenge
        return await Table.of(self, person, None, challenge)

    async def together(self, *actions):
        """Several interactions that reach the bot at the same instant."""
        with simulator.holding_interactions(self.env) as held:
            results = [await action for action in actions]
        await simulator.deliver(self.env, held)
        return [answer_of(result) for result in results]


class Person:
    """Each action returns the bot's first answer. `actor` has the raw ones."""

    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel = world, actor, channel
        self.id, self.name = actor.id, actor.name

    async def command(self, name, /, at=None, **options):
        options = {name: getattr(value, "actor", value) for name, value in options.items()}
        return answer_of(await self.actor.slash(at or self.channel, name, **options))

    async def deblockle(self, name, at=None, **options):
        return await self.command(f"deblockle {name}", at, **options)

    async def challenge(self, opponent, at=None, **options):
        return await self.deblockle("challenge", at, opponent=opponent, **options)

    async def move(self, text, at=None):
        return await self.command("move", at, move=text)

    async def suggestions(self, text, at=None):
        return await self.actor.autocomplete(at or self.channel, "move", "move", text)

    async def press(self, message, label):
        result = await self.actor.click(message.handle, label=label)
        return answer_of(result)

    async def tap(self, screen, move):
        """Play a move with two presses: its tip, then its square."""
        preview = await self.press(screen, tip_label(move))
        return await self.press(preview, move.compact[-2:])

    async def fill(self, message, label, *choices):
        """Open a form with a button, and give these answers. None keeps what is filled in.

        An answer is a choice's label, a list of the labels to tick, a text or a person.
        """
        return await self.send_in(await self.actor.click(message.handle, label=label), *choices)

    async def send_in(self, shown, *choices):
        """Give these answers to the form that an interaction has opened."""
        assert shown.modal, answer_of(shown)
        answers = {}
        for question, choice in zip(shown.modal["components"], choices, strict=True):
            field = question["component"]
            if "options" in field:
                labels = [choice] if isinstance(choice, str) else choice
                answer = [
                    each["value"]
                    for each in field["options"]
                    if (each["label"] in labels if labels else each.get("default"))
                ]
                assert not labels or len(answer) == len(labels), field["options"]
                if field["type"] == discord.ComponentType.radio_group.value:
                    [answer] = answer
            elif field["type"] == discord.ComponentType.user_select.value:
                filled_in = [int(each["id"]) for each in field.get("default_values", ())]
                picked = (
                    [choice] if choice else [m for m in self.world.members if m.id in filled_in]
                )
                answer = [each.actor for each in picked]
            else:
                answer = field.get("value", "") if choice is None else choice
            answers[field["custom_id"]] = answer
        return answer_of(await self.actor.submit_modal(shown, answers))

    async def forge(self, message, custom_id, *values):
        return answer_of(await simulator.forge_press(self.actor, message, custom_id, *values))

    async def prefer(self, *labels):
        """Open the preferences, press these buttons in turn, and return the last screen."""
        screen = await self.deblockle("preferences")
        for label in labels:
            screen = await self.press(screen, label)
        return screen

    async def go_away(self, days):
        screen = await self.press(await self.deblockle("games"), "Away")
        return await self.press(screen, screen.labels[days - 1])

    async def find_opponent(self, at=None):
        return await self.press(await self.deblockle("help", at), "Find an opponent")

    @property
    def dms(self):
        """What the bot has sent to their DM."""
        return self.world.messages(self.actor.user.dm_channel)

    async def manage(self, name, **options):
        return await self.command(f"deblockle-admin {name}", **options)


class Table:
    """One game, and a hand to play for whoever is to move."""

    def __init__(self, world, gold, blue, challenge, game):
        self.world, self.gold, self.blue, self.challenge = world, gold, blue, challenge
        self.game = game

    @classmethod
    async def of(cls, world, gold, blue, challenge):
        server_id = gold.actor.guild.id
        running = await games.running(world.bot.db.read, server_id, gold)
        return cls(world, gold, blue, challenge, max(running, key=lambda game: game.number))

    async def refresh(self):
        self.game = await games.get(self.world.bot.db.read, self.game.id)
        return self.game

    @property
    def channel(self):
        return simulator.channel_handle(
            self.world.env, self.gold.actor.guild, self.game.place.channel_id
        )

    @property
    def board(self):
        return [message for message in self.world.messages(self.channel) if message.file][-1]

    @property
    def mover(self):
        return self.gold if self.game.mover.id == self.gold.id else self.blue

    @property
    def waiter(self):
        return self.blue if self.mover is self.gold else self.gold

    async def move(self, text=None):
        text = text or quiet_move(self.game.position, self.world.rng)
        answer = await self.mover.move(str(text), at=self.channel)
        await self.refresh()
        return answer

    async def set_position(self, text):
        """Skip ahead, in a game that a chosen start would have made unrated."""
        self.game = replace(await self.refresh(), position=Position.parse(text))
        async with self.world.bot.db.transaction() as sql:
            await games.save(sql, self.game)

    async def play_until_won_by(self, winner):
        while not self.game.outcome:
            racing = self.mover is winner
            answer = await self.move(racing_move(self.game.position) if racing else None)
            assert not answer.private, answer
        return answer

    async def resign(self, loser):
        question = await loser.deblockle("resign", at=self.channel)
        await loser.press(question, question.labels[0])
        await self.refresh()
        return self.board

    async def lose(self, loser):
        """The shortest game that counts."""
        await self.move()
        await self.move()
        return await self.resign(loser)
