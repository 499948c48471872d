from bot.demo import demo_page
from tests.support.browser import phone


async def test_moves_are_played_by_typing_in_the_demo_page():
    async with demo_page(None) as demo, phone(demo.url) as screen:
        await screen.tap("Accept")
        for _ in range(3):
            player = (await screen.sees("@(Player .), your move"))[1]
            await screen.become(player)
            await screen.type_move("c")
            move = await screen.send_suggestion()
            await screen.sees(f"{player} played {move}")
        picture = screen.messages.last.get_by_role("img", name="Deblockle board")
        assert await picture.evaluate("image => image.naturalWidth") > 0
