"""`python -m tests.support.write_upgrade`: write the data of tests/ui/test_upgrade.py.

It is run on commit 37e23d6, with this file and snapshot.py copied in, and on no later one: the
point of the data is that the bot of that commit wrote it.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.event import BREAK, Event, command
from tests.support.snapshot import DATABASE, MESSAGES, Stage
from tests.support.world import World

LONE = "b2CH/e7CL gold"


async def review_a_game(world):
    table = await world.table(start="d5XT/d3CS gold")
    await table.move("d5 right slide left")
    end = await table.move("d3 down star")
    await world.ada.press(end, "Replay")
    for labels in ([], ["① Move 1"], ["① Move 1", "Show better"], ["Retry my mistakes"]):
        viewer = await world.ada.press(end, "Review")
        for label in labels:
            await world.ada.press(viewer, label)


async def play_the_first_round(world, stage, players):
    card = await command(world.ada, "create", at=stage.cup, name="Cup", format="swiss", blocks=2)
    for player in players:
        await player.press(card, "Join")
    await world.ada.press(card, "Start")
    for table in await Event(world, card, players).tables():
        await table.lose(table.blue)
    await players[0].press(card, "Standings")


async def play_in_dms(world, stage):
    """The board of the second DM's move is held."""
    for dm in stage.dms:
        ada, other = dm.people
        await other.press(await ada.challenge(other, start=LONE), "Accept")
        board = dm.messages()[-1]
        preview = await ada.press(board, "b2 ←")
        if dm is stage.dms[1]:
            world.env.inject_error("POST", "/webhooks/*", status=503)
        await ada.press(preview, "a2")


async def leave_things_open(world, stage):
    people = stage.people
    await world.cy.deblockle("learn")
    await world.bob.deblockle("puzzle")
    await world.bob.challenge(world.cy, blocks=2)
    offered = await world.table(people["Jo"], people["Kit"], start=LONE)
    await offered.move("b2 left")
    await offered.gold.deblockle("draw", at=offered.channel)
    await offered.blue.press(offered.board, offered.board.tips[0])
    await offered.gold.deblockle("resign", at=offered.channel)
    for name in ("help", "games", "history", "leaderboard", "rules"):
        await world.ada.deblockle(name)
    await people["Tom"].deblockle("forget-me")


async def play_everything(world, stage):
    """Returns the seconds that each side of the live game has left."""
    people = stage.people
    await stage.admin.manage("club", channel=stage.club)
    await review_a_game(world)
    await play_the_first_round(world, stage, [people[n] for n in ("Di", "Ed", "Flo", "Gus")])
    await leave_things_open(world, stage)
    await play_in_dms(world, stage)

    moved = await world.table(people["Lu"], people["Max"], start=LONE)
    taken_back = await world.table(people["Ned"], people["Oz"], start=LONE)
    await taken_back.move("b2 left")
    await taken_back.move("e7 down slide left")
    request = await taken_back.gold.deblockle("takeback", at=taken_back.channel)
    challenge = await people["Pia"].challenge(people["Quin"], start=LONE)

    live = await world.table(people["Hal"], people["Ivy"], clock="5+5", start=LONE)
    await world.wait(12)
    await live.move("b2 left")
    await world.wait(7)
    await live.move("e7 down slide left")

    # The second round begins. One of its games gets a thread, and its channel hears nothing.
    world.env.inject_error("POST", f"/channels/{stage.cup.id}/threads", status=503)
    world.env.inject_error("*", f"/channels/{stage.cup.id}/messages*", status=503, times=None)
    await world.wait(thought := BREAK - 12 - 7)

    world.env.inject_error("POST", "*", status=503, times=None)
    await moved.gold.actor.slash(moved.channel, "move", move="b2 left")
    await taken_back.blue.actor.click(request.handle, label="Allow it")
    await taken_back.gold.actor.slash(taken_back.channel, "move", move="b2 up slide right")
    await people["Quin"].actor.click(challenge.handle, label="Accept")
    return {"gold": 300 - 12 + 5 - thought, "blue": 300 - 7 + 5}


async def main():
    with TemporaryDirectory() as folder:
        world = World(f"sqlite:///{folder}/upgrade.db")
        await world.start()
        try:
            stage = Stage(world)
            seconds_left = await play_everything(world, stage)
            saved = {"seconds_left": seconds_left} | stage.save()
        finally:
            await world.stop()
        MESSAGES.write_text(json.dumps(saved, ensure_ascii=False, indent=1) + "\n", "utf-8")
        DATABASE.unlink(missing_ok=True)
        with closing(sqlite3.connect(Path(folder) / "upgrade.db")) as connection:
            connection.execute("VACUUM INTO ?", [str(DATABASE)])


if __name__ == "__main__":
    asyncio.run(main())
