"""Discord's gateway, on loopback: shards, sessions, and resuming where a connection broke off."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from itertools import count

from aiohttp import web

from tests.support import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_REQUEST_MEMBERS = 8
_KEPT_FOR_RESUMING = 500


class Session:
    def __init__(self, number, shard):
        self.id, self.shard = str(number), shard
        self.sequence, self.events, self.socket = 0, deque(maxlen=_KEPT_FOR_RESUMING), None

    def serves(self, server_id):
        return (server_id >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, name, data):
        self.sequence += 1
        event = json.dumps({"op": _DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.events.append((self.sequence, event))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(event)


class FakeGateway:
    def __init__(self, servers, permissions=payloads.PERMISSIONS):
        self.servers, self.permissions = servers, permissions
        self.unavailable = set()
        """The servers that a new session finds in an outage."""
        self.is_silent = False
        """Whether nothing gets through, though the connection seems to be up."""
        self.sessions, self.threads = {}, {}
        self.identified = self.resumed = 0
        self._numbers = count(1)

    def session_for(self, server_id):
        return next((each for each in self.sessions.values() if each.serves(server_id)), None)

    def is_connected(self, server_id):
        return getattr(self.session_for(server_id), "socket", None) is not None

    async def connected(self, *server_ids):
        async with asyncio.timeout(60):
            while not all(map(self.is_connected, server_ids or self.servers)):
                await asyncio.sleep(0.02)

    async def drop(self, *, resumable):
        for key, session in list(self.sessions.items()):
            socket, session.socket = session.socket, None
            if not resumable:
                del self.sessions[key]
            if socket is not None:
                await socket.close(code=4000)

    async def end_outage(self, server_id):
        self.unavailable.remove(server_id)
        await self._send_server(self.session_for(server_id), server_id)

    async def serve(self, request):
        socket, session = web.WebSocketResponse(), None
        await self._wait_until_not_silent()
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is not web.WSMsgType.TEXT:
                    break
                op, data = frame.json()["op"], frame.json()["d"]
                await self._wait_until_not_silent()
                if op == _HEARTBEAT:
                    await socket.send_json({"op": _ACK})
                elif op == _IDENTIFY:
                    session = await self._identify(socket, data, f"ws://{request.host}/gateway")
                elif op == _RESUME:
                    session = await self._resume(socket, data)
                elif op == _REQUEST_MEMBERS:
                    members = list(map(payloads.member, data["user_ids"]))
                    chunk = {"members": members, "chunk_index": 0, "chunk_count": 1}
                    await session.dispatch("GUILD_MEMBERS_CHUNK", data | chunk)
        if session and session.socket is socket:
            session.socket = None
        return socket

    async def _wait_until_not_silent(self):
        """TCP delivers late or not at all: it never loses one frame and carries the next."""
        while self.is_silent:
            await asyncio.sleep(0.02)

    async def _identify(self, socket, data, url):
        self.identified += 1
        session = Session(next(self._numbers), tuple(data.get("shard", (0, 1))))
        session.socket = socket
        mine = [server_id for server_id in self.servers if session.serves(server_id)]
        await session.dispatch("READY", payloads.ready(session, mine, url))
        for server_id in mine:
            if server_id not in self.unavailable:
                await self._send_server(session, server_id)
        self.sessions[session.shard] = session
        return session

    async def _send_server(self, session, server_id):
        server = payloads.server(server_id, self.servers[server_id], self.permissions)
        threads = [each for each in self.threads.values() if each["guild_id"] == server["id"]]
        await session.dispatch("GUILD_CREATE", server | {"threads": threads})

    async def _resume(self, socket, data):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if not session:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
            return None
        self.resumed += 1
        for sequence, event in list(session.events):
            if sequence > data["seq"]:
                await socket.send_str(event)
        session.socket = socket
        await session.dispatch("RESUMED", {})
        return session
