import logging

import pytest

from tests.support import simulator
from tests.support.world import World


@pytest.fixture(autouse=True)
def no_settings_from_the_host(monkeypatch, tmp_path):
    """A developer's own token or database must never reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
async def world(tmp_path, caplog):
    world = World(tmp_path / "deblockle.db")
    await world.start()
    yield world
    await world.stop()
    simulator.audit(world.env)
    world.env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors
