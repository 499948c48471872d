"""Reads the bot's requests to the fake Discord, keeps what they say, and writes the replies."""

import asyncio
import json
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.support import payloads

DEADLINE = 3
_PRIVATE = 64


@dataclass(slots=True)
class Said:
    text: str
    private: bool
    file_name: str | None
    controls: tuple[str, ...] = ()
    id: int = field(default_factory=payloads.snowflake, compare=False)
    at: float = field(default_factory=time.time, compare=False)
    """When it arrived, on the wall clock, which is what deadlines are stored in."""


@dataclass(slots=True)
class Asked:
    """An interaction. `answer` resolves when its first response has been received."""

    payload: dict
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    sent_at: float = field(default_factory=time.perf_counter)
    seconds: float | None = None
    deferred: bool = False
    later: list[Said] = field(default_factory=list)
    """Its follow-ups and the edits made with its token, in order."""

    @property
    def id(self):
        return int(self.payload["id"])

    async def answered(self):
        """None if Discord would have shown "The application did not respond"."""
        await asyncio.wait([self.answer], timeout=DEADLINE)
        return self.answer.result() if self.answer.done() else None


async def read_body(request):
    """The JSON of a request. A form is read whole, so that its files count as received."""
    data = await request.read()
    if request.content_type == "application/json":
        return json.loads(data)
    start = data.index(b"\r\n\r\n", data.index(b'name="payload_json"'))
    return json.loads(data[start : data.index(b"\r\n--", start)])


def read_said(body):
    [file, *_] = body.get("attachments") or [{}]
    controls = [each for row in body.get("components") or [] for each in row["components"]]
    return Said(
        text=body.get("content") or "",
        private=bool(body.get("flags", 0) & _PRIVATE),
        file_name=file.get("filename"),
        controls=tuple(each["custom_id"] for each in controls if "custom_id" in each),
    )


def reply(body, status=200, **headers):
    # discord.py reads JSON only under exactly this type, with no charset.
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, content_type="application/json", headers=headers)
