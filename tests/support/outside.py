"""Places where the bot is no member, from Discord's documented payloads.

SimCord has only the bot's own DM. So each place is a server of SimCord's that the bot is never
told of. Its interactions are rewritten on their way, and Discord's limits there are enforced.
"""

import re
from collections import Counter

import discord
from simcord.backend.errors import BackendError

from tests.support import simulator

KINDS = ("dm", "group dm", "bot dm", "foreign server", "commands only")
_CONTEXTS = {"bot dm": 1, "dm": 2, "group dm": 2}
_FOLLOW_UPS = 5
_TOKEN_SECONDS = 15 * 60
_PRIVATE = 64
_COMMAND = 2
_IN_ANY_CHAT = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)


class Outside:
    def __init__(self, world, kind, *users):
        """The first user has the app, unless it is the place that has it. The others have not."""
        self.world, self.kind, self.external_apps = world, kind, True
        self.refused = []
        """Each request that Discord would have turned down."""
        self._tokens, self._follow_ups = {}, Counter()
        self._is_user_install = kind not in ("bot dm", "commands only")
        self.server = simulator.hidden_server(world.env, kind, self._rewrite, self._check)
        self.channel = self.server.create_text_channel("chat")
        self.people = [world.join("", self.server, self.channel, each.actor.user) for each in users]

    def messages(self):
        return self.world.messages(self.channel)

    def _rewrite(self, payload):
        member, context = payload["member"], _CONTEXTS.get(self.kind, 0)
        user, owner = member["user"], str(self.people[0].id)
        if payload["type"] == _COMMAND and self._is_user_install:
            assert user["id"] == owner, "only those with the app have its commands"
        permissions = discord.Permissions(int(member["permissions"]))
        permissions.use_external_apps = self.external_apps
        is_private = self.kind == "foreign server" and not self.external_apps
        self._tokens[payload["token"]] = self.world.env.now(), is_private
        owners = {"1": owner} if self._is_user_install else {"0": payload["guild_id"]}
        payload = payload | {"context": context, "authorizing_integration_owners": owners}
        payload["app_permissions"] = str(_IN_ANY_CHAT.value)
        if not context:
            return payload | {
                "member": member | {"permissions": str(permissions.value)},
                "guild": {"id": payload["guild_id"], "locale": "en-US", "features": []},
            }
        others = [each for each in self.people if str(each.id) != user["id"]]
        payload["channel"] = {
            "id": payload["channel_id"],
            "type": 3 if self.kind == "group dm" else 1,
            "recipients": [simulator.user_payload(self.world.env, each) for each in others],
        }
        payload["data"].get("resolved", {}).pop("members", None)
        for name in ("guild_id", "member"):
            payload.get("message", {}).pop(name, None)
        for name in ("guild_id", "guild_locale", "member"):
            del payload[name]
        return payload | {"user": user}

    def _check(self, method, path, body):
        if re.match(rf"/channels/{self.channel.id}\b|/guilds/{self.server.id}\b", path):
            self._refuse(path, 403, 50001)
        token = re.match(r"/(?:webhooks|interactions)/\d+/([^/]+)", path)
        if not (token and token[1] in self._tokens):
            return
        issued_at, is_private = self._tokens[token[1]]
        if (self.world.env.now() - issued_at).total_seconds() > _TOKEN_SECONDS:
            self._refuse(path, 401, 50027)
        if method == "POST" and path.startswith("/webhooks") and self._is_user_install:
            self._follow_ups[token[1]] += 1
            if self._follow_ups[token[1]] > _FOLLOW_UPS:
                self._refuse(path, 400, 40094)
        if method == "POST" and is_private:
            body.get("data", body)["flags"] = _PRIVATE

    def _refuse(self, path, status, code):
        self.refused.append(code)
        raise BackendError(status, code, f"Refused: {path.split('/')[1]}")
