import re


async def test_25_running_games_and_all_of_them_are_listed(world):
    late = await world.cy.challenge(world.ada)
    for _ in range(25):
        await world.table(blocks=1)
    assert "You have 25 games" in (await world.ada.challenge(world.join("Dee"))).text
    assert "Bob has 25 games" in (await world.cy.challenge(world.bob)).text
    assert "You have 25 games" in (await world.ada.press(late, "Accept")).text
    assert (
        "and 19 more"
        in (await world.ada.move("d1 up", at=world.server.create_text_channel("x"))).text
    )

    listed, seen = await world.ada.deblockle("games"), set()
    for page in range(4):
        if page:
            await world.ada.press(listed, "Next")
        seen |= set(re.findall(r"Game (\d+)", listed.text))
    assert len(seen) == 25


async def test_5_waiting_challenges(world):
    for _ in range(5):
        assert not (await world.ada.challenge(world.join("Someone"))).private
    refusal = await world.ada.challenge(world.bob)
    assert "5 challenges waiting" in refusal.text
    await world.ada.press(refusal, "Cancel")
    assert not (await world.ada.challenge(world.bob)).private


async def test_10_challenges_a_minute(world):
    for _ in range(10):
        await world.ada.press(await world.ada.challenge(world.bob), "Cancel")
    assert "10 challenges in a minute" in (await world.ada.challenge(world.cy)).text
    await world.wait(60)
    assert not (await world.ada.challenge(world.cy)).private


async def test_a_declined_challenge_cannot_ping_that_person_for_10_minutes(world):
    challenge = await world.ada.challenge(world.bob)
    await world.wait(3000)
    await world.bob.press(challenge, "Decline")
    await world.wait(590)
    assert "just declined" in (await world.ada.challenge(world.bob)).text
    assert not (await world.ada.challenge(world.cy)).private
    await world.wait(10)
    assert not (await world.ada.challenge(world.bob)).private


async def test_200_characters_for_a_move_or_a_start(world):
    assert "200 characters" in (await world.ada.challenge(world.bob, start="a1/g7".ljust(201))).text
    table = await world.table(start="b2CH/e7CL gold".ljust(200))
    assert "200 characters" in (await table.move("b2 left".ljust(201, ","))).text
    assert await world.ada.suggestions("b2".ljust(201), at=table.channel) == []
    assert not (await table.move("b2 left".ljust(200, ","))).private
