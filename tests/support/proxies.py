"""What may stand between the bot and PostgreSQL, on loopback: a pooler, or a long way."""

import asyncio
import os
import shutil
import socket
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pytest

from tests.support.postgres import OWNER


def _on_port(url, port):
    return url.replace(f":{urlsplit(url).port}/", f":{port}/")


@asynccontextmanager
async def pooler(url, **settings):
    """Run PgBouncer in front of a database, and yield the URL that leads through it."""
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PgBouncer is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    target = urlsplit(url)
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
    lines = [
        "[databases]",
        f"* = host={target.hostname} port={target.port} user={target.username}",
        "[pgbouncer]",
        "auth_type = any",
        *(f"{name} = {value}" for name, value in settings.items()),
    ]
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (file := Path(folder, "pgbouncer.ini")).write_text("\n".join(lines))
        process = await asyncio.create_subprocess_exec(
            program, file, user=OWNER, stderr=asyncio.subprocess.PIPE
        )
        try:
            await process.stderr.readuntil(b"process up")
            yield _on_port(url, port)
        finally:
            process.kill()
            await process.wait()


@asynccontextmanager
async def far_away(url, *, seconds):
    """Yield a URL to the same database, on which each round trip takes this much longer."""
    target, loop = urlsplit(url), asyncio.get_running_loop()

    async def forward(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                loop.call_later(seconds / 2, writer.transport.write, data)
        await asyncio.sleep(seconds)
        writer.close()

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(target.hostname, target.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(forward(reader, far_writer), forward(far_reader, writer))

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    try:
        yield _on_port(url, server.sockets[0].getsockname()[1])
    finally:
        server.close()
