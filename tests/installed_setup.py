"""Run by `make test-install`: `setup` and then `run` bring an installation up, on the fake Discord.

The arguments are the installation's `deblockle` command. It leaves no token behind.
"""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

# Last on the path, so that only the tests come from this checkout.
sys.path.append(str(Path(__file__).parent.parent))

import bot
from bot.settings import Settings
from tests.support import launcher
from tests.support.fake_discord import TOKEN, TOKENS_BOT_ID, FakeDiscord


async def run_and_play():
    async with FakeDiscord().serving() as discord:
        # Only through the launcher: with a token, the plain command would dial Discord itself.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", launcher.__file__, str(discord.port), "run"),
            env={**os.environ, "HURRY": "yes"},
            stderr=subprocess.PIPE,
        )
        try:
            async with asyncio.timeout(60):
                await process.stderr.readuntil(b"is ready")
                await (await discord.command((1 << 22, 10), 5, "deblockle computer")).answered()
                while not any(said.file_name for said in discord.channels[10]):
                    await asyncio.sleep(0.05)
        finally:
            if process.returncode is None:
                process.terminate()
        assert await process.wait() == 0


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(Path.cwd()), "this must be the installed copy"
    assert not Path(".env").exists(), "this must be a fresh folder"
    for name in Settings.model_fields:
        os.environ.pop(name.upper(), None)
    deblockle = sys.argv[1:]
    try:
        said = subprocess.check_output([*deblockle, "setup"], input=TOKEN, text=True)
        assert f"client_id={TOKENS_BOT_ID}&" in said
        assert said.endswith(f": {' '.join(deblockle)} run\n"), "the hint can be typed as it is"
        asyncio.run(run_and_play())
    finally:
        Path(".env").unlink(missing_ok=True)
    print(f"Set up and ran the bot in {Path(bot.__file__).parent}")
