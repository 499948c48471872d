"""Enough of Discord's API, on loopback, to run the real process against."""

import asyncio
import os
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from tests.support import payloads
from tests.support.fake_faults import FakeFaults
from tests.support.fake_gateway import FakeGateway
from tests.support.fake_messages import DEADLINE, Asked, read_body, read_said, reply

ROOT = Path(__file__).parent.parent.parent
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAw.not-it." + "x" * 38
TOKENS_BOT_ID = 100000000000000000

_COMMAND, _PRESS, _AUTOCOMPLETE = 2, 3, 4
_NEW_MESSAGE, _DEFERRALS = 4, (5, 6)
_DM_CHANNEL, _DM_CONTEXT, _USER_INSTALL = 1, 2, "1"
_MANAGE_SERVER = 1 << 5
_ENTRY_POINT = 4


class FakeDiscord:
    def __init__(self, servers=None, seed=1, *, latency=False, channel_limits=False, threads=False):
        self.servers = servers or {1 << 22: [10]}
        permissions = payloads.PERMISSIONS_WITH_THREADS if threads else payloads.PERMISSIONS
        self.gateway = FakeGateway(self.servers, permissions)
        self.threads, self.emojis = self.gateway.threads, []
        self.expire_interactions = self.refuse_sync = False
        self.application = payloads.application()
        self.admins = set()
        """The ids of the members who may manage every server."""
        self.dms = {}
        """The two people in each DM channel. An interaction comes from one if its server is 0."""
        self.commands, self.counts, self.in_private = [], Counter(), []
        self.channels = defaultdict(list)
        """What everyone can see, in order."""
        self._asked, self._nonces, self._processes = {}, {}, []
        self.faults = FakeFaults(
            self.counts,
            lambda channel_id: channel_id in self.dms,
            seed,
            latency=latency,
            channel_limits=channel_limits,
        )

    @asynccontextmanager
    async def serving(self):
        middlewares = [self._authorise, *self.faults.middlewares]
        app = web.Application(middlewares=middlewares, client_max_size=11 * 2**20)
        api = "/api/v10"
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get(f"{api}/users/{{id}}", self._me)
        app.router.add_get(f"{api}/oauth2/applications/@me", self._application)
        app.router.add_put(f"{api}/applications/{{id}}/commands", self._sync)
        app.router.add_get(f"{api}/applications/{{id}}/commands", self._synced)
        app.router.add_route("*", f"{api}/applications/{{id}}/emojis", self._emojis)
        app.router.add_patch(f"{api}/channels/{{channel}}", self._channel)
        app.router.add_post(f"{api}/interactions/{{id}}/{{token}}/callback", self._respond)
        app.router.add_post(f"{api}/webhooks/{{id}}/{{token}}", self._follow_up)
        app.router.add_route("*", f"{api}/webhooks/{{id}}/{{token}}/messages/{{m}}", self._edit)
        app.router.add_post(f"{api}/channels/{{channel}}/messages", self._post)
        app.router.add_patch(f"{api}/channels/{{channel}}/messages/{{m}}", self._edit)
        app.router.add_post(f"{api}/channels/{{channel}}/messages/{{m}}/threads", self._open_thread)
        app.router.add_post(f"{api}/channels/{{channel}}/threads", self._open_thread)
        app.router.add_get(f"{api}/channels/{{channel}}", self._channel)
        app.router.add_get(f"{api}/guilds/{{id}}/members/{{member}}", self._member)
        runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            for process in self._processes:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
            await runner.cleanup()

    async def launch(
        self,
        *arguments,
        log=None,
        program="tests.support.launcher",
        terminal=None,
        **settings,
    ):
        """The real `deblockle` command, with this fake in place of Discord."""
        streams = {"stdout": log or asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", program, str(self.port), *arguments),
            env={**os.environ, "PYTHONPATH": str(ROOT), **settings},
            # `python -m` looks in the working folder first.
            **(terminal.streams if terminal else streams),
        )
        self._processes.append(process)
        return process

    async def command(self, where, user_id, name, /, **options):
        """Send a command. An option named `opponent` or `player` is a member's id."""
        if "player" in options:
            data = payloads.command(name, opponent=options.pop("player"), **options)
            data["options"][0]["options"][0]["name"] = "player"
        else:
            data = payloads.command(name, **options)
        return await self._ask(_COMMAND, data, where, user_id)

    async def autocomplete(self, where, user_id, typed):
        data = payloads.command("move", move=typed, focused=True)
        return await self._ask(_AUTOCOMPLETE, data, where, user_id)

    async def press(self, where, user_id, custom_id, *, private=False, message_id=None):
        message = payloads.message(message_id or payloads.snowflake(), where[1], private=private)
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._ask(_PRESS, data, where, user_id, message=message)

    async def deliver(self, asked):
        server_id = int(asked.payload.get("guild_id", 0))
        # Discord does not say which shard hears from a server that the bot is not in.
        if session := self.gateway.session_for(server_id if server_id in self.servers else 0):
            await session.dispatch("INTERACTION_CREATE", asked.payload)

    async def _ask(self, kind, data, where, user_id, **extra):
        if thread := self.threads.get(where[1]):
            extra["channel"] = thread
        payload = payloads.interaction(kind, data, *where, user_id, self.gateway.permissions)
        if user_id in self.admins:
            payload["member"]["permissions"] = str(_MANAGE_SERVER)
        if not where[0]:
            self._move_to_dm(payload, where[1], user_id)
        asked = Asked(payload | extra)
        self._asked[asked.payload["token"]] = asked
        await self.deliver(asked)
        return asked

    def _move_to_dm(self, payload, channel_id, user_id):
        """Rewrite an interaction as one from a DM between two people who both have the app."""
        others = [payloads.user(each) for each in self.dms[channel_id] if each != user_id]
        del payload["guild_id"]
        payload["data"].get("resolved", {}).pop("members", None)
        payload |= {
            "user": payload.pop("member")["user"],
            "channel": {"id": str(channel_id), "type": _DM_CHANNEL, "recipients": others},
            "context": _DM_CONTEXT,
            "authorizing_integration_owners": {_USER_INSTALL: str(user_id)},
        }

    @web.middleware
    async def _authorise(self, request, handler):
        self.counts["requests"] += 1
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return await handler(request)

    async def _me(self, request):
        return reply(payloads.user(payloads.BOT_ID))

    async def _application(self, request):
        return reply(self.application)

    async def _member(self, request):
        return reply(payloads.member(int(request.match_info["member"])))

    async def _sync(self, request):
        if self.refuse_sync:
            cause = "Max number of daily application command creates has been reached (200)"
            return reply({"message": cause, "code": 30034}, 400)
        commands = await request.json()
        if _has_entry_point(self.commands) and not _has_entry_point(commands):
            return reply({"message": "You cannot remove the Entry Point", "code": 50240}, 400)
        self.commands = commands
        return await self._synced(request)

    async def _synced(self, request):
        ids = {"application_id": str(payloads.BOT_ID), "description": ""}
        return reply([ids | each | {"id": str(n)} for n, each in enumerate(self.commands, 1)])

    async def _emojis(self, request):
        if request.method == "GET":
            return reply({"items": self.emojis})
        self.emojis.append(
            {"id": str(payloads.snowflake()), "name": (await request.json())["name"]}
        )
        return reply(self.emojis[-1], 201)

    async def _respond(self, request):
        asked, body = self._asked[request.match_info["token"]], await read_body(request)
        if asked.answer.done():
            return reply({"message": "Already acknowledged", "code": 40060}, 400)
        seconds = time.perf_counter() - asked.sent_at
        if seconds > DEADLINE or self.expire_interactions:
            self.counts["expired"] += 1
            return reply({"message": "Unknown interaction", "code": 10062}, 404)
        said = read_said(body.get("data") or {})
        if body["type"] == _NEW_MESSAGE:
            self._show(asked.payload["channel"]["id"], said)
        asked.seconds, asked.deferred = seconds, body["type"] in _DEFERRALS
        asked.answer.set_result(said)
        about = {"id": asked.payload["id"], "type": asked.payload["type"]}
        return reply({"interaction": about | {"response_message_id": str(said.id)}})

    async def _follow_up(self, request):
        asked, said = self._asked[request.match_info["token"]], read_said(await read_body(request))
        channel_id = asked.payload["channel"]["id"]
        asked.later.append(said)
        self._show(channel_id, said)
        return reply(payloads.message(said.id, channel_id))

    async def _post(self, request):
        channel_id, body = request.match_info["channel"], await read_body(request)
        nonce = body["nonce"] if body.get("enforce_nonce") else object()
        if nonce in self._nonces:
            self.counts["sent again"] += 1
        else:
            said = read_said(body)
            self._nonces[nonce] = said.id
            self._show(channel_id, said)
        return reply(payloads.message(self._nonces[nonce], channel_id))

    async def _edit(self, request):
        await request.read()
        if request.method == "PATCH" and (token := request.match_info.get("token")):
            self._asked[token].later.append(said := read_said(await read_body(request)))
            self.in_private.append(said)
        return reply(payloads.message(payloads.snowflake(), request.match_info.get("channel", 0)))

    async def _channel(self, request):
        thread = self.threads.get(int(request.match_info["channel"]))
        return reply(thread) if thread else await self._edit(request)

    async def _open_thread(self, request):
        parent_id, thread_id = (
            int(request.match_info["channel"]),
            int(request.match_info.get("m", payloads.snowflake())),
        )
        name = (await read_body(request))["name"]
        if self.gateway.permissions != payloads.PERMISSIONS_WITH_THREADS:
            return reply({"message": "Missing Permissions", "code": 50013}, 403)
        if thread_id in self.threads:
            return reply({"message": "This message already has a thread", "code": 160004}, 400)
        [server_id] = (each for each, channels in self.servers.items() if parent_id in channels)
        thread = self.threads[thread_id] = payloads.thread(thread_id, server_id, parent_id, name)
        if session := self.gateway.session_for(server_id):
            await session.dispatch("THREAD_CREATE", thread | {"newly_created": True})
        return reply(thread, 201)

    def _show(self, channel_id, said):
        (self.in_private if said.private else self.channels[int(channel_id)]).append(said)


def _has_entry_point(commands):
    return any(each["type"] == _ENTRY_POINT for each in commands)
