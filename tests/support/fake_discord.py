"""Just enough of Discord's gateway and HTTP API, on loopback, to run the real process against."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

ROOT = Path(__file__).parent.parent.parent
APPLICATION_ID = 1000
BOT_USER = {
    "id": "1000",
    "username": "Deblockle",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}
TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAw.not-it." + "x" * 38


def reply(body, status=200):
    # discord.py reads JSON only under exactly this type, with no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


class FakeDiscord:
    def __init__(self):
        self.commands = []
        self.requests = 0
        self.ready = asyncio.Event()

    @asynccontextmanager
    async def serving(self):
        app = web.Application(middlewares=[self._check_token])
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/api/v10/users/@me", self._me)
        app.router.add_get("/api/v10/oauth2/applications/@me", self._application)
        app.router.add_put("/api/v10/applications/{id}/commands", self._sync)
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    async def launch(self, *arguments, **settings):
        """The real `deblockle` command, with this fake in place of Discord."""
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.support.launcher", str(self.port), *arguments),
            env={**os.environ, "PYTHONPATH": str(ROOT), **settings},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    @web.middleware
    async def _check_token(self, request, handler):
        self.requests += 1
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return await handler(request)

    async def _me(self, request):
        return reply(BOT_USER)

    async def _application(self, request):
        flags = {"bot_public": True, "bot_require_code_grant": False, "flags": 0}
        texts = {"name": "Deblockle", "description": "", "icon": None, "verify_key": ""}
        return reply({"id": str(APPLICATION_ID), "owner": BOT_USER, **flags, **texts})

    async def _sync(self, request):
        self.commands = await request.json()
        return reply([])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            match frame.json()["op"]:
                case 1:
                    await socket.send_json({"op": 11})
                case 2:
                    ready = {
                        "user": BOT_USER,
                        "guilds": [],
                        "session_id": "1",
                        "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
                    }
                    await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                    self.ready.set()
        return socket
