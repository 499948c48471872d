import logging

import pytest

from bot.host.doctor import HOSTS_THAT_WIPE
from bot.settings import Settings
from tests.support import postgres, simulator
from tests.support.world import World


@pytest.fixture(autouse=True)
def no_settings_from_the_host(monkeypatch, tmp_path):
    """A developer's own token or database must never reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in (*map(str.upper, Settings.model_fields), *HOSTS_THAT_WIPE):
        monkeypatch.delenv(name, raising=False)


def pytest_terminal_summary(terminalreporter):
    if not postgres.SERVER:
        terminalreporter.write_line(
            "Ran the SQLite half only. For PostgreSQL too: make test-postgres", yellow=True
        )


@pytest.fixture
async def postgres_url():
    """An empty database."""
    if not postgres.SERVER:
        pytest.skip("no PostgreSQL")
    async with postgres.new_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"] if postgres.SERVER else ["sqlite"])
def database_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/deblockle.db"


@pytest.fixture
async def world(database_url, caplog):
    world = World(database_url)
    await world.start()
    yield world
    await world.stop()
    simulator.audit(world.env)
    world.env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors
