"""A private PostgreSQL on loopback. `python -m tests.support.postgres COMMAND` runs one with it."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

import asyncpg

SERVER = os.environ.get("TEST_POSTGRES_URL")
"""Without a database's name. Each test makes its own there, and drops it."""


@asynccontextmanager
async def new_database(server=SERVER):
    name = f"test_{token_hex(6)}"
    await _administer(server, f"CREATE DATABASE {name}")
    try:
        yield f"{server}/{name}"
    finally:
        await _administer(server, f"DROP DATABASE {name} WITH (FORCE)")


async def _administer(server, statement):
    connection = await asyncpg.connect(f"{server}/postgres")
    await connection.execute(statement)
    await connection.close()


def find(program):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
    return shutil.which(program) or (debian and debian[-1])


class Cluster:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.folder, self.url = folder, f"postgresql://deblockle@127.0.0.1:{self.port}"

    def run(self, program, *arguments):
        command = [find(program), "--pgdata", self.folder, *arguments]
        subprocess.run(command, check=True, cwd=self.folder, user=OWNER, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k ''"
        self.run("pg_ctl", "start", "--log", f"{self.folder}/log", "--options", options)

    def crash(self):
        self.run("pg_ctl", "stop", "--mode", "immediate")


# PostgreSQL will not run as root.
OWNER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


@contextmanager
def private_cluster():
    with TemporaryDirectory() as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        cluster = Cluster(folder)
        cluster.run(
            "initdb", "--username=deblockle", "--auth=trust", "--encoding=UTF8", "--locale=C"
        )
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()


if __name__ == "__main__":
    if not find("initdb"):
        print("PostgreSQL is not installed, so this runs on SQLite alone.", flush=True)
        sys.exit(subprocess.call(sys.argv[1:]))
    with private_cluster() as cluster:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "TEST_POSTGRES_URL": cluster.url})
    sys.exit(status)
