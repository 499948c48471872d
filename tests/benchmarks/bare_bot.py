"""The least that a bot could do for a move: commit one row and upload a ready picture."""

import asyncio
import os
import sys
from io import BytesIO
from pathlib import Path

import aiosqlite
import discord

from tests.support.launcher import point_at


async def main(folder):
    png = (folder / "board.png").read_bytes()
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)
    async with aiosqlite.connect(folder / "bare.db") as db:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move TEXT)"
        )

        @tree.command()
        async def move(interaction: discord.Interaction, move: str):
            await db.execute("INSERT INTO moves VALUES (?)", [move])
            await db.commit()
            await interaction.response.send_message(move, file=discord.File(BytesIO(png), "b.png"))

        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    point_at(sys.argv[1])
    asyncio.run(main(Path(sys.argv[2])))
