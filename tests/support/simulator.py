"""SimCord, with the checks that it leaves out. The only file that touches its private parts."""

import json
from contextlib import contextmanager

import simcord
from simcord.actors import _component_interaction
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

# It polls every 50 ms by default, which is most of a test's time.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.0005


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
        return self._stored.content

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
    def alt_text(self):
        return self._stored.attachments[0]["description"]

    @property
    def controls(self):
        return [control for row in self._stored.components for control in row["components"]]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if "label" in control]

    def id_of(self, label):
        return next(each["custom_id"] for each in self.controls if each.get("label") == label)


def messages(env, channel):
    return [Seen(env, stored) for stored in env.backend.messages[channel.id].values()]


def answer_of(result):
    assert result.acknowledged
    response = result.response
    return response and Seen(result._env, response._message)


def channel_handle(env, server, channel_id):
    return ChannelHandle(env, server, env.backend.get_channel(channel_id))


async def forge_press(actor, seen, custom_id):
    """A press that no client would send: the control is not on the message."""
    data = {"custom_id": custom_id, "component_type": 2}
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


def set_interval(env, loop, seconds):
    with env._bot_scope():
        loop.change_interval(seconds=seconds)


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
            assert "description" in attachment or attachment["filename"].endswith(".txt")
        assert len(body.get("choices", [])) <= 25
        for choice in body.get("choices", []):
            assert 0 < len(choice["name"]) <= 100
            assert len(str(choice["value"])) <= 100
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
