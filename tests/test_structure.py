"""The core stands without its features."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent

PLAY_A_MOVE = """
import asyncio

import bot
from tests.support.world import World


async def main():
    world = World("sqlite:///deblockle.db")
    await world.start()
    try:
        table = await world.table(start="b2CH/e7CL gold")
        print(bot.__file__, (await table.move("b2 left")).text, sep="\\n")
    finally:
        await world.stop()
    world.env.raise_errors()


asyncio.run(main())
"""


def test_without_the_clubs_folder_and_its_line_the_bot_starts_and_plays(tmp_path):
    for folder in ("bot", "renderer", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "tests/__init__.py").touch()
    shutil.rmtree(tmp_path / "bot/features/club")
    wiring = tmp_path / "bot/app.py"
    lines = wiring.read_text("utf-8").splitlines(keepends=True)
    [its_line] = [line for line in lines if "club" in line]
    lines.remove(its_line)
    wiring.write_text("".join(lines), "utf-8")

    played = subprocess.run(
        [sys.executable, "-c", PLAY_A_MOVE],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )

    assert (played.returncode, "Traceback" in played.stderr) == (0, False), played.stderr
    imported, board = played.stdout.split("\n", 1)
    assert Path(imported).resolve().is_relative_to(tmp_path.resolve())
    assert "Ada played **b2 left stop**" in board


def test_at_most_five_files_of_the_core_mention_tournaments():
    core = [
        path
        for path in (ROOT / "bot").rglob("*.py")
        if not path.is_relative_to(ROOT / "bot/features")
    ]
    mentioning = [path for path in core if "tournament" in path.read_text("utf-8").lower()]
    assert ROOT / "bot/app.py" in mentioning
    assert len(mentioning) <= 5, mentioning
