"""SimCord, with the checks that it leaves out. The only file that touches its private parts."""

import json
import re
from contextlib import contextmanager

import discord
import simcord
from simcord.actors import MemberActor, _component_interaction
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle, UserHandle
from simcord.enums import OverwriteType
from simcord.gateway import FakeGateway
from simcord.http import router
from simcord.results import ResponseMessage

# It polls every 50 ms by default, which is most of a test's time.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.0005

_dispatch = router.dispatch


def _stricter_dispatch(backend, method, path, **request):
    """Adds what Discord enforces on a channel's messages and SimCord does not."""
    for _, check in getattr(backend, "hidden", {}).values():
        check(method, path, request.get("json"))
    match = re.match(r"/channels/(\d+)/messages", path)
    channel = backend.channels.get(int(match[1])) if match and method != "GET" else None
    if channel and (thread := channel.thread_metadata):
        if thread.archived and (thread.locked or method == "PATCH"):
            raise BackendError(400, 50083, "Thread is archived")
        if thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if thread.archived:
            backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
    if request.get("files") and getattr(backend, "limits_uploads", False):
        raise BackendError(403, 400001, "Access to file uploads has been limited for this guild")
    if channel and request.get("files"):
        backend.require_permissions(
            channel.guild_id, backend.bot_user.id, channel.id, "attach_files"
        )
    return _dispatch(backend, method, path, **request)


router.dispatch = _stricter_dispatch
_feed = FakeGateway.feed


def _feed_unless_hidden(self, event, payload):
    server_id = payload.get("id") if event == "GUILD_CREATE" else payload.get("guild_id")
    if not (hidden := getattr(self._backend, "hidden", {}).get(int(server_id or 0))):
        _feed(self, event, payload)
    elif event == "INTERACTION_CREATE":
        _feed(self, event, hidden[0](payload))


FakeGateway.feed = _feed_unless_hidden


def hidden_server(env, name, rewrite, check):
    """The bot hears only its interactions, through `rewrite`. `check` sees every request."""
    emit, env.backend.emit = env.backend.emit, lambda *event: None
    server = env.create_guild(name)
    env.backend.emit = emit
    env.backend.hidden = getattr(env.backend, "hidden", {}) | {server.id: (rewrite, check)}
    return server


def limit_uploads(env):
    env.backend.limits_uploads = True


def user_payload(env, person):
    return dict(serializers.user_payload(env.backend.get_user(person.id)))


class Seen:
    """A message as a member sees it now, edits included."""

    def __init__(self, env, stored):
        self._env = env
        self._stored = stored
        self.id = stored.id
        self.channel_id = stored.channel_id
        self.handle = ResponseMessage(env, stored)

    def __repr__(self):
        return f"<Seen {self.text!r} {self.labels}>"

    @property
    def text(self):
        """With each command that can be tapped as a client shows it."""
        return re.sub(r"<(/[a-z -]+):\d+>", r"\1", self._stored.content)

    @property
    def commands(self):
        return re.findall(r"</([a-z -]+):(\d+)>", self._stored.content)

    @property
    def private(self):
        return self._stored.is_ephemeral

    @property
    def pings(self):
        assert not self._stored.mention_everyone
        assert not self._stored.ping_role_ids
        return set(self._stored.ping_user_ids)

    @property
    def file(self):
        attachments = self._stored.attachments
        return self._env.backend.cdn.get(attachments[0]["url"]) if attachments else None

    @property
    def files(self):
        return {
            each["filename"]: self._env.backend.cdn.get(each["url"])
            for each in self._stored.attachments
        }

    @property
    def alt_text(self):
        return self._stored.attachments[0]["description"]

    @property
    def controls(self):
        return [control for row in self._stored.components for control in row["components"]]

    @property
    def labels(self):
        """Of the buttons that are not tips."""
        return [each["label"] for each in self.controls if each["label"] not in self.tips]

    @property
    def tips(self):
        labels = (each["label"] for each in self.controls)
        return [label for label in labels if re.match("[a-g][1-7] [↑↓←→]", label)]

    @property
    def rows(self):
        return [[each["label"] for each in row["components"]] for row in self._stored.components]

    @property
    def exists(self):
        return self.id in self._env.backend.messages.get(self.channel_id, {})

    @property
    def file_name(self):
        return self._stored.attachments[0]["filename"]

    def id_of(self, label):
        return next(each["custom_id"] for each in self.controls if each.get("label") == label)


def messages(env, channel):
    return [Seen(env, stored) for stored in env.backend.messages.get(channel.id, {}).values()]


def answer_of(result):
    """The last thing said in private, or else the response itself."""
    assert result.acknowledged
    private = [followup for followup in result.followups if followup.ephemeral]
    response = private[-1] if private else result.response
    return response and Seen(result._env, response._message)


def bot_as_member(env, server):
    return MemberActor(env, server, UserHandle(env, env.backend.bot_user))


def channel_handle(env, server, channel_id):
    return ChannelHandle(env, server, env.backend.get_channel(channel_id))


async def forge_press(actor, seen, custom_id, *values):
    """A press that no client would send: the control is not on the message."""
    data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
    return await _component_interaction(actor, seen._stored, data)


@contextmanager
def holding_interactions(env):
    """Collects interactions instead of delivering them, to deliver them together or twice."""
    held, emit = [], env.backend.emit

    def hold(event, payload):
        if event == "INTERACTION_CREATE":
            held.append(payload)
        else:
            emit(event, payload)

    env.backend.emit = hold
    try:
        yield held
    finally:
        env.backend.emit = emit


async def deliver(env, payloads):
    for payload in payloads:
        env.backend.emit("INTERACTION_CREATE", payload)
    await env.settle()


def speak(env, user_id, locale):
    """Have a member's Discord client be in another language."""
    emit = env.backend.emit

    def translated(event, payload):
        if event == "INTERACTION_CREATE" and payload["member"]["user"]["id"] == str(user_id):
            payload = {**payload, "locale": locale}
        emit(event, payload)

    env.backend.emit = translated


def deny(env, channel, user_id, *permissions, is_role=False):
    """Naming none gives them all back."""
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    kind = OverwriteType.ROLE if is_role else OverwriteType.MEMBER
    env.backend.set_overwrite(channel.id, Overwrite(user_id, kind, deny=denied))


def allow(env, channel, user_id, *permissions):
    allowed = discord.Permissions(**dict.fromkeys(permissions, True)).value
    env.backend.set_overwrite(channel.id, Overwrite(user_id, OverwriteType.MEMBER, allow=allowed))


def rename(env, person, nickname):
    env.backend.edit_member(person.actor.guild.id, person.id, {"nick": nickname})


def set_thread(env, thread, **metadata):
    env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)


def announce_server(env, server):
    guild = env.backend.get_guild(server.id)
    env.backend.emit("GUILD_CREATE", serializers.guild_create_payload(env.backend, guild))


def as_the_bot(env):
    return env._bot_scope()


def dispatch_event(env, name, *arguments):
    with env._bot_scope():
        env.bot.dispatch(name, *arguments)


def audit(env):
    """Hold everything that the bot sent to Discord's limits."""
    for request in env.http_requests:
        body = request.json or {}
        if request.path.endswith("/commands"):
            for command in body:
                assert _command_size(command) <= 8000
            continue
        body = body.get("data", body)
        for attachment in body.get("attachments") or []:
            assert len(attachment.get("description", "")) <= 1024
            assert "description" in attachment or attachment["filename"].endswith((".txt", ".csv"))
        assert len(body.get("choices", [])) <= 25
        for choice in body.get("choices", []):
            assert 0 < len(choice["name"]) <= 100
            assert len(str(choice["value"])) <= 100
        if "title" in body:
            labels = [body["title"], *(field["label"] for field in body["components"])]
            assert max(map(len, labels)) <= 45
            assert all(len(field.get("description") or "") <= 100 for field in body["components"])
            continue
        rows = [row["components"] for row in body.get("components") or []]
        ids = [control["custom_id"] for row in rows for control in row]
        assert (len(set(ids)), max([len(rows), *map(len, rows)]) <= 5) == (len(ids), True)
        assert all(len(control["label"]) <= 80 for row in rows for control in row)
        assert len(body.get("content") or "") <= 2000
        assert len(body.get("nonce") or "") <= 25
        assert len(body.get("name", "")) <= 100
        assert "{???}" not in json.dumps(body)
    for url, blob in env.backend.cdn._blobs.items():
        assert 0 < len(blob) <= (50_000 if url.endswith(".png") else 10 * 2**20)


def _command_size(part):
    """Discord counts the longest translation of each name, description and value."""
    size = len(str(part.get("value", "")))
    for field in ("name", "description"):
        texts = [part.get(field, ""), *(part.get(f"{field}_localizations") or {}).values()]
        assert max(map(len, texts)) <= 100, texts
        size += max(map(len, texts))
    children = [*part.get("options", []), *part.get("choices", [])]
    assert len(children) <= 25
    return size + sum(map(_command_size, children))
