"""What a bot has left in Discord, as JSON, and putting that back into a new world."""

import discord
from simcord.backend.models import Message

from tests.engine.reference import DATA
from tests.support import simulator
from tests.support.outside import Outside

DATABASE, MESSAGES = DATA / "upgrade-8.db", DATA / "upgrade-8.json"
_NAMES = "Di Ed Flo Gus Hal Ivy Jo Kit Lu Max Ned Oz Pia Quin Tom"
_PRIVATE = discord.MessageFlags(ephemeral=True).value


class Stage:
    """The members, channels and DMs of the snapshot. Each new world deals them the same ids."""

    def __init__(self, world):
        self.world = world
        world.env.backend.advance_clock(1)
        self.admin = world.admin()
        everyone = [*world.members, self.admin, *map(world.join, _NAMES.split())]
        self.people = {person.name: person for person in everyone}
        self.club, self.cup = map(world.server.create_text_channel, ("club", "cup"))
        self.dms = [Outside(world, "dm", world.ada, other) for other in (world.bob, world.cy)]
        self.channels = [world.channel, self.club, self.cup, *(dm.channel for dm in self.dms)]

    @property
    def ids(self):
        return [each.id for each in (self.world.server, *self.channels, *self.people.values())]

    @property
    def threads(self):
        return [thread for channel in self.channels for thread in channel.threads]

    def messages(self):
        """Private ones too."""
        places = self.channels + self.threads
        return [each for place in places for each in simulator.messages(self.world.env, place)]

    def person(self, name, channel_id=None):
        """The member as they act in that channel, which may be a DM."""
        in_dms = [each for dm in self.dms if dm.channel.id == channel_id for each in dm.people]
        return next((each for each in in_dms if each.name == name), self.people[name])

    def save(self):
        backend = self.world.env.backend
        threads = [backend.get_channel(each.id) for each in self.threads]
        return {
            "ids": self.ids,
            "stopped_at": self.world.env.now().timestamp(),
            "threads": [{"id": t.id, "parent_id": t.parent_id, "name": t.name} for t in threads],
            "messages": [
                self._saved(backend.messages[each.channel_id][each.id]) for each in self.messages()
            ],
        }

    def _saved(self, message):
        readers = [name for name, person in self.people.items() if message.visible_to(person.id)]
        return {
            "id": message.id,
            "channel_id": message.channel_id,
            "only_for": readers[0] if message.is_ephemeral else None,
            "text": message.content,
            "files": [each["filename"] for each in message.attachments],
            "controls": [
                {control["custom_id"]: control["label"] for control in row["components"]}
                for row in message.components
            ],
        }

    def restore(self, saved):
        """The bot is not told, so restart it afterwards."""
        assert self.ids == saved["ids"], "SimCord has dealt other ids"
        backend = self.world.env.backend
        for each in saved["threads"]:
            backend.create_thread(
                each["parent_id"],
                each["name"],
                backend.bot_user.id,
                message_id=each["id"],
                broadcast=False,
            )
        for each in saved["messages"]:
            backend.commit_message(self._restored(each), broadcast=False)

    def _restored(self, saved):
        env, reader = self.world.env, self.people.get(saved["only_for"])
        files = [(name, b"not kept") for name in saved["files"]]
        rows = [
            [{"type": 2, "style": 2, "custom_id": id_, "label": row[id_]} for id_ in row]
            for row in saved["controls"]
        ]
        asked_by = reader and {
            "id": str(saved["id"]),
            "type": 2,
            "user": simulator.user_payload(env, reader),
            "authorizing_integration_owners": {},
        }
        return Message(
            id=saved["id"],
            channel_id=saved["channel_id"],
            author_id=env.backend.bot_user.id,
            content=saved["text"],
            timestamp=discord.utils.snowflake_time(saved["id"]).isoformat(),
            flags=_PRIVATE if reader else 0,
            components=[{"type": 1, "components": row} for row in rows],
            attachments=env.backend.store_attachments(saved["channel_id"], files),
            interaction_metadata=asked_by,
        )
