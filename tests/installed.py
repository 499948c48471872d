"""Run by `make test-install` with the Python of an installation, from outside the checkout."""

import asyncio
import subprocess
import sys
from pathlib import Path

import simcord

import bot
from bot.app import create_bot
from bot.settings import Settings


async def play(env):
    server = env.create_guild(preferred_locale="fr")
    channel = server.create_text_channel("general")
    member = server.add_member(env.create_user("Player"))
    await member.slash(channel, "deblockle computer", level="master", start="c5TC/a7CH gold")
    for move in ("c5 up x down-right", "d5 up star"):
        await member.slash(channel, "move", move=move)
    assert "**Player gagne**" in channel.threads[0].last_message.content
    exported = await member.slash(channel, "deblockle export", game=1)
    Path("game.txt").write_bytes(await exported.response.attachments[0].read())
    assert "Win in" in (await member.slash(channel, "deblockle puzzle")).response.content


async def play_on_a_new_bot():
    client = create_bot(Settings(database_url="sqlite:///installed.db"))
    try:
        async with simcord.run(client, settle_timeout=60) as env:
            await play(env)
    finally:
        # Their threads would keep the process from ending.
        client.workers.close()
        await client.db.close()


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix), "this must be the installed copy"
    asyncio.run(play_on_a_new_bot())
    deblockle = Path(sys.executable).with_name("deblockle")
    subprocess.run([deblockle, "replay", "game.txt", "-o", "game.gif"], check=True)
    subprocess.run([deblockle, "render", "b2CH/e7CL gold", "-o", "board.png"], check=True)
    with subprocess.Popen([deblockle, "demo"], stdout=subprocess.PIPE, text=True) as demo:
        assert "http://127.0.0.1:" in demo.stdout.readline()
        demo.terminate()
    refused = subprocess.run([deblockle, "run"], capture_output=True, text=True, check=False)
    assert "DISCORD_TOKEN is not set" in refused.stderr
    print(f"Played a game on the installation in {sys.prefix}")
