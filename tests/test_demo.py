from random import Random

import pytest
from playwright.async_api import expect

from bot.engine.board import Side
from bot.host.demo import demo_page
from bot.store import games
from tests.support.browser import phone
from tests.support.tactics import quiet_move, racing_move


@pytest.fixture(autouse=True)
def seeded_rolls(monkeypatch):
    monkeypatch.setattr("bot.app.SystemRandom", lambda: Random(4))


async def present_game(demo):
    return await games.numbered(demo.env.bot.db.read, demo.env.guild.id, 1)


async def a_file_to_move_from(demo):
    return str((await present_game(demo)).position.legal_moves()[0])[0]


async def test_moves_are_played_by_typing_in_the_demo_page():
    async with demo_page(None) as demo, phone(demo.url) as screen:
        await screen.tap("Accept")
        for _ in range(3):
            player = (await screen.sees("@(Player .), your move"))[1]
            await screen.become(player)
            await screen.type_move(await a_file_to_move_from(demo))
            move = await screen.send_suggestion()
            await screen.sees(f"{player} played {move.partition(' to ')[0]}")
        picture = screen.messages.last.get_by_role("img", name="Deblockle board")
        assert await picture.evaluate("image => image.naturalWidth") > 0


async def test_a_game_is_played_to_its_end_by_tapping_alone():
    rng = Random(1)
    async with demo_page(None) as demo, phone(demo.url) as screen:
        await screen.picture("challenge")
        await screen.tap("Accept")
        await screen.sees("your move")
        while not (game := await present_game(demo)).outcome:
            position = game.position
            move = (
                racing_move(position) if position.turn is Side.GOLD else quiet_move(position, rng)
            )
            await screen.become(game.mover.name)
            await screen.picture("board")
            await screen.choose(f"{move.compact[:2]} {move.tip}:")
            await screen.sees(f"Tipping {move.compact[:2]} {move.tip}")
            await screen.picture("preview")
            await screen.tap(move.compact[-2:])
            await screen.sees(f"{game.mover.name} played {move}")
        await screen.sees("Player 2 wins")
        await screen.picture("end")


async def test_the_demo_offers_the_computer_first():
    async with demo_page(None) as demo, phone(demo.url) as screen:
        await expect(screen.messages.first).to_contain_text("Play the beginner")
        await screen.tap("Play the beginner")
        await screen.sees("@Player 1, your move")
        await screen.type_move(await a_file_to_move_from(demo))
        await screen.send_suggestion()
        await screen.sees(r"Computer \(beginner\) played")
