"""/deblockle games, and going from one game to the next."""

from tests.support import simulator
from tests.support.world import Table

LONE = "b2CH/e7CL gold"


async def test_my_moves_come_first_then_challenges_then_games_to_watch(world):
    dee, eve = world.join("Dee"), world.join("Eve")
    await world.table(first="opponent")
    await world.table(world.ada, world.cy, first="me")
    await world.table(dee, eve)
    await dee.challenge(world.ada, blocks=2)
    await world.ada.challenge(eve)
    secret = world.server.create_text_channel("secret")
    simulator.deny(world.env, secret, world.ada.id, "view_channel")
    await world.table(world.bob, eve, at=secret)

    inbox = await world.ada.deblockle("games")
    assert [line.split("]")[0] for line in inbox.text.splitlines()] == [
        *("### Your move", "- [Game 2", "### Challenges", "- [Challenge", "- [Your challenge"),
        *("### Their move", "- [Game 1", "### To watch", "- [Game 3"),
    ]
    assert inbox.labels == ["Accept: Dee", "Decline: Dee", "Cancel: Eve", "Away", "Preferences"]


async def test_a_challenge_is_answered_from_the_inbox_in_any_channel(world):
    elsewhere = world.server.create_text_channel("elsewhere")
    theirs, mine = await world.bob.challenge(world.ada), await world.ada.deblockle("open")
    await world.ada.press(await world.ada.deblockle("games", at=elsewhere), "Accept: Bob")
    table = await Table.of(world, world.bob, world.ada, theirs)
    assert (table.channel.id, theirs.labels, world.messages(elsewhere)) == (theirs.id, [], [])
    await world.ada.press(await world.ada.deblockle("games", at=elsewhere), "Cancel: anyone")
    assert "cancelled" in mine.text


async def test_next_game_leads_through_the_games_that_wait_for_me(world):
    opponents = {"3 days": world.bob, "1 day": world.cy, "1 hour": world.join("Dee")}
    first, last, urgent = [
        await world.table(world.ada, opponent, start=LONE, clock=clock)
        for clock, opponent in opponents.items()
    ]
    board = await first.move()
    assert "No more games" in (await world.bob.press(board, "Next game")).text
    screen = await world.ada.press(board, "Next game")
    for table in (urgent, last):
        assert f"game {table.game.number}" in screen.text
        await world.ada.tap(screen, table.game.position.parse_move("b2 left"))
        assert "b2 left" in table.board.text
        if table is urgent:
            await world.ada.press(screen, "Next game")
    assert (screen.labels, "Next game" in last.board.labels) == ([], False)


async def test_a_live_games_first_move_is_due_when_it_would_be_lost(world):
    await world.table(first="me", clock="20+20")
    assert f"due <t:{world.now + 180}:R>" in (await world.ada.deblockle("games")).text


async def test_offers_and_open_challenges_are_listed_and_answered_there(world):
    drawn, undone = await world.table(), await world.table(world.cy, world.ada, first="me")
    await world.bob.press(drawn.board, "Draw")
    await undone.move()
    await world.cy.press(undone.board, "Take back")
    offers = [world.messages(table.channel)[-1] for table in (drawn, undone)]
    await world.join("Dee").deblockle("open", clock="5+5")
    assert "you offered a draw" in (await world.bob.deblockle("games")).text
    inbox = await world.ada.deblockle("games")
    assert all(f"/{offer.id})" in inbox.text for offer in offers)
    assert "from Dee · rated · live, 5 minutes each" in inbox.text

    for label in ("Accept the draw: Game 1", "Allow it: Game 2", "Accept: Dee"):
        await world.ada.press(await world.ada.deblockle("games"), label)
    assert ((await drawn.refresh()).outcome.ending, (await undone.refresh()).move_count) == (
        "agreed",
        0,
    )
    assert [("Ada" in offer.text, offer.labels) for offer in offers] == [(True, [])] * 2
    after = (await world.ada.deblockle("games")).text
    assert ("answer" in after, "Looking" in after, "vs Dee" in after) == (False, False, True)


async def test_the_longest_lines_are_all_shown_across_the_pages(world):
    start = "a1CH,b1CH,c1CH,e1CH/a7CL,b7CL,c7CL,e7CL gold"
    for _ in range(7):
        await world.join("*@" * 16).deblockle("open", start=start, clock="3 days + 1 a move")
    await world.ada.deblockle("preferences", language="fr")
    inbox = await world.ada.deblockle("games")
    pages = [inbox.text, *[(await world.ada.press(inbox, "Suivant")).text for _ in range(2)]]
    assert "".join(pages).count("commence") == 7
