"""`python -m tests.support.write_sample`: have the bot write the sample for today's format.

Run it once for each new migration and commit the file. Older samples are never rewritten.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.schema import FORMAT_VERSION
from tests.engine.reference import DATA
from tests.support.tactics import key_move, round_trip, todays_puzzle
from tests.support.world import World

MORE_MEMBERS = 13
"""A test that starts its world with these meets the samples' members."""


async def play_everything(world):
    ada, bob, cy, *rest = world.members
    pairs = iter(zip(rest[::2], rest[1::2], strict=False))
    # A later test has this channel but none of its threads.
    admin = world.admin()
    await admin.manage("threads", enabled=False)
    await admin.manage("hide", member=cy)
    await bob.deblockle("preferences", pings=False, text_board=True)

    await (await world.table(blocks=2)).play_until_won_by(ada)
    await cy.press(await (await world.table(ada, cy, clock="5+5")).lose(ada), "Review")
    await (await world.table()).resign(bob)
    drawn = await world.table(bob, cy, setup="mirror")
    for move in round_trip(drawn.game.position) * 2:
        await drawn.move(move)

    await bob.press(await cy.challenge(bob), "Decline")
    await cy.press(await cy.challenge(ada), "Cancel")
    await cy.challenge(rest[-1], blocks=1)

    await world.table(*next(pairs), blocks=1, opponent_blocks=2)
    under_way = await world.table(blocks=2, no_touch=True)
    for _ in range(3):
        await under_way.move()

    placing = await world.table(*next(pairs), setup="rulebook", blocks=2)
    await placing.mover.press(
        await placing.mover.press(placing.board, "Place the blocks"), "Place it"
    )
    late = await world.table(*next(pairs), blocks=1, clock="1 hour")
    await late.gold.deblockle("draw")
    await world.wait(3620)
    forgotten = await world.table(*next(pairs))
    await forgotten.gold.press(await forgotten.gold.deblockle("forget-me"), "Erase me")

    await (await world.against_computer(rest[-1], start="d5XT/a7CL gold")).move("d5 up")
    await (await world.against_computer(cy, blocks=1, first="me")).move()
    await ada.tap(await ada.deblockle("puzzle"), key_move(todays_puzzle(world)))

    await bob.deblockle("analyse", position="b2CH/e7CL gold")
    await cy.deblockle("hint")

    await admin.manage("club")
    card = await cy.command("deblockle-tournament create", name="Cup", format="knockout", blocks=2)
    for person in rest[:2]:
        await person.press(card, "Join")
    await cy.press(card, "Start")
    await rest[0].command("deblockle-tournament withdraw")
    await admin.manage("time-zone", zone="Paris")
    weekly = {"name": "Club night", "format": "swiss", "weekly": True}
    card = await bob.command("deblockle-tournament create", **weekly, starts="friday 19:30")
    await ada.press(card, "Remind me weekly")
    await cy.command("deblockle-tournament create", **weekly, starts="20h")

    preferences = await rest[1].deblockle("preferences")
    await rest[1].press(preferences, "Remind me by DM")
    await rest[1].press(preferences, "Blocked members")
    await rest[1].fill(preferences, "Block a member", cy)
    await rest[1].press(await rest[1].deblockle("preferences"), "Always up for a slow game")
    inbox = await rest[1].deblockle("games")
    await rest[1].press(inbox, "Away")
    await rest[1].press(inbox, inbox.labels[0])

    undelivered = await world.table(*next(pairs), start="b2CH/e7CL gold")
    world.env.inject_error("POST", "*", status=503, times=None)
    await undelivered.gold.actor.slash(undelivered.channel, "move", move="b2 left")


async def main():
    with TemporaryDirectory() as folder:
        world = World(f"sqlite:///{folder}/sample.db")
        await world.start(MORE_MEMBERS)
        try:
            await play_everything(world)
        finally:
            await world.stop()
        with closing(sqlite3.connect(Path(folder) / "sample.db")) as connection:
            connection.execute("VACUUM INTO ?", [str(DATA / f"format-{FORMAT_VERSION}.db")])


if __name__ == "__main__":
    asyncio.run(main())
