"""Finding an opponent, and keeping one away."""

import pytest

from bot.model.clock import DAY, MINUTE
from tests.support import simulator
from tests.support.outside import Outside

UP = "Always up for a slow game"


async def pairs(world):
    rows = await world.query("SELECT gold_id, blue_id FROM games WHERE ended_at IS NULL")
    return [set(row) for row in rows]


async def waiting(world):
    query = "SELECT challenger_id, opponent_id FROM challenges WHERE state = 'waiting'"
    return await world.query(query)


async def block(person, other):
    return await person.fill(await person.prefer("Blocked members"), "Block a member", other)


async def test_stale_challenges_of_busy_members_keep_nobody_apart(world):
    await world.admin().manage("threads", enabled=False)
    for name in "DEF":
        busy = world.join(name)
        await busy.deblockle("open")
        await world.table(busy, world.join(name * 2))
    await world.ada.find_opponent()
    await world.bob.find_opponent()
    assert {world.ada.id, world.bob.id} in await pairs(world)


async def test_nobody_is_paired_into_a_second_live_game_or_with_a_leaver(world):
    gone = world.join("Gone")
    left = await gone.deblockle("open")
    world.server.remove_member(gone.actor)
    await world.bob.deblockle("open", clock="5+5")
    await world.table(world.bob, world.cy, clock="5+5")
    assert "is looking for a game" in (await world.ada.find_opponent()).text
    assert (len(await pairs(world)), "has left the server" in left.text) == (1, True)


@pytest.mark.parametrize("count", [2, 3, 4])
async def test_presses_at_once_make_games_and_at_most_one_challenge(world, count):
    people = [world.join(f"P{n}") for n in range(count)]
    panels = [await each.deblockle("help") for each in people]
    await world.together(
        *(
            each.actor.click(panel.handle, label="Find an opponent")
            for each, panel in zip(people, panels, strict=True)
        )
    )
    await world.wait(10)
    assert (len(await pairs(world)), len(await waiting(world))) == divmod(count, 2)
    assert await world.query("SELECT id FROM games WHERE board_id IS NULL") == []
    assert sum("Accept" in each.labels for each in world.messages()) == count % 2


@pytest.mark.parametrize("others", [0, 2])
async def test_a_double_press_makes_one_challenge_or_one_game(world, others):
    for other in (world.bob, world.cy)[:others]:
        await other.deblockle("open")
    panel = await world.ada.deblockle("help")
    presses = (world.ada.actor.click(panel.handle, label="Find an opponent") for _ in range(2))
    await world.together(*presses)
    assert (len(await pairs(world)), len(await waiting(world))) == (others // 2, 1)


async def test_a_match_closes_the_pressers_own_challenge_in_any_channel(world):
    elsewhere = world.server.create_text_channel("elsewhere")
    mine = await world.ada.find_opponent(elsewhere)
    assert "Nobody has taken up" in (await world.ada.find_opponent()).text
    await world.bob.deblockle("open", blocks=2)
    await world.ada.find_opponent()
    await world.wait(1)
    assert (await waiting(world), "has found a game" in mine.text) == ([], True)
    assert "has found a game" in (await world.cy.forge(mine, await accept_id(world))).text


async def accept_id(world):
    [(id_,)] = await world.query("SELECT id FROM challenges WHERE state = 'matched'")
    return f"accept:{id_}"


@pytest.mark.parametrize("threads", [True, False])
async def test_the_computer_is_offered_meanwhile_and_keeps_nobody_from_accepting(world, threads):
    await world.admin().manage("threads", enabled=threads)
    card = await world.ada.find_opponent()
    assert f"Expires <t:{world.now + DAY}:R>" in card.text
    await world.ada.press(card, "Play the computer")
    await world.bob.press(card, "Accept")
    assert len(await pairs(world)) == 2


@pytest.mark.parametrize(("clock", "lifetime"), [("1 day", DAY), ("5+5", 15 * MINUTE)])
async def test_whoever_was_looking_is_told_of_the_expiry_once(world, clock, lifetime):
    await world.ada.deblockle("open", clock=clock)
    await world.bob.challenge(world.cy, clock=clock)
    await world.restart()
    await world.wait(lifetime + MINUTE)
    [notice] = world.messages()[2:]
    assert (notice.pings, "nobody took up" in notice.text) == ({world.ada.id}, True)
    assert notice.labels == ["Find an opponent", UP, "Play the computer"]


async def test_the_volunteer_nearest_in_rating_is_challenged_to_a_slow_game(world):
    dee = world.join("Dee")
    await world.admin().manage("clock", clock="5+5")
    await (await world.table(world.ada, world.bob)).lose(world.bob)
    await (await world.table(dee, world.cy)).lose(world.cy)
    for person in (world.bob, world.cy, dee):
        assert "until you have 3 slow games" in (await person.prefer(UP)).text
    card = await world.ada.find_opponent()
    assert (card.pings, "Rated · slow, 1 day a move" in card.text) == ({dee.id}, True)
    assert "Nobody has taken up" in (await world.ada.find_opponent()).text
    await dee.press(card, "Decline")
    notice = world.messages()[-1]
    assert notice.pings == {world.ada.id}
    assert (await world.ada.press(notice, "Find an opponent")).pings in (
        {world.bob.id},
        {world.cy.id},
    )


@pytest.mark.parametrize("who", ["bob", "cy"])
async def test_a_search_that_waits_for_a_volunteer_is_met_by_whoever_looks_next(world, who):
    await world.cy.prefer(UP)
    card, person = await world.ada.find_opponent(), getattr(world, who)
    await person.find_opponent()
    await world.wait(1)
    assert (await pairs(world), await waiting(world)) == ([{world.ada.id, person.id}], [])
    assert "Accept" not in card.labels


async def test_accepting_an_open_challenge_ends_ones_own_search(world):
    await world.ada.find_opponent()
    await world.ada.press(await world.bob.deblockle("open"), "Accept")
    assert await waiting(world) == []


async def test_nobody_is_paired_unasked_on_uneven_terms_or_with_someone_away(world):
    await world.bob.deblockle("open", blocks=1, opponent_blocks=4)
    await world.join("Dee").deblockle("open", first="me")
    await world.cy.deblockle("open")
    await world.cy.go_away(3)
    assert "is looking for a game" in (await world.ada.find_opponent()).text


async def test_a_volunteer_is_challenged_up_to_their_number(world):
    await world.ada.prefer(UP, "1")
    card = await world.bob.find_opponent()
    await block(world.cy, world.bob)
    looking = await world.cy.find_opponent()
    assert "is looking for a game" in looking.text
    await world.cy.press(looking, "Cancel")
    await world.ada.press(card, "Accept")
    looking = await world.cy.find_opponent()
    assert "is looking for a game" in looking.text
    await world.cy.press(looking, "Cancel")
    await world.ada.prefer("Change my slow games", "3")
    assert (await world.cy.find_opponent()).pings == {world.ada.id}


@pytest.mark.parametrize("why", ["away", "left", "blocks", "blocked", "off", "blind", "stopped"])
async def test_a_volunteer_who_cannot_or_would_not_play_is_passed_over(world, why):
    ada, bob = world.ada, world.bob
    await ada.prefer(UP)
    match why:
        case "away":
            await ada.go_away(1)
        case "left":
            world.server.remove_member(ada.actor)
        case "blocks" | "blocked":
            await (block(ada, bob) if why == "blocks" else block(bob, ada))
        case "off":
            await ada.prefer("Refuse challenges")
        case "blind":
            simulator.deny(world.env, world.channel, ada.id, "view_channel")
        case "stopped":
            await ada.prefer("Change my slow games", "No longer")
    await bob.find_opponent()
    assert await waiting(world) == [(bob.id, None)]


async def test_ping_me_next_time_is_on_an_open_card_even_once_it_is_taken(world):
    card = await world.ada.deblockle("open")
    await world.bob.press(card, "Accept")
    answer = await world.cy.press(card, "Ping me next time")
    assert (await world.ada.deblockle("open")).pings == {world.cy.id}
    await world.cy.press(answer, "Mute open challenges")
    await world.wait(DAY)
    assert (await world.bob.deblockle("open")).pings == set()
    [outsider] = Outside(world, "foreign server", world.ada).people
    assert "Ping me next time" not in (await outsider.deblockle("open")).labels


async def test_a_blocked_member_gets_nowhere_and_hears_what_anyone_might(world):
    ada, bob = world.ada, world.bob
    end = await (await world.table()).lose(bob)
    earlier = await bob.challenge(ada, blocks=2)
    for person in (ada, bob):
        await person.prefer("Hear of open challenges")
    screen = await block(ada, bob)
    assert "from Bob" not in (await ada.deblockle("games")).text
    assert "You have blocked Bob" in (await ada.challenge(bob)).text
    await bob.press(earlier, "Cancel")
    await world.cy.prefer("Refuse challenges")
    usual = (await bob.challenge(world.cy)).text.replace("Cy", "Ada")

    card = await ada.deblockle("open")
    in_a_dm = Outside(world, "dm", bob, ada).people
    refusals = [
        await bob.challenge(ada),
        await bob.press(end, "Rematch"),
        await bob.press(card, "Accept"),
        await in_a_dm[0].challenge(in_a_dm[1]),
    ]
    assert [(each.private, each.text) for each in refusals] == [(True, usual)] * 4
    assert "from Ada" not in (await bob.deblockle("games")).text
    assert (card.pings, (await bob.find_opponent()).pings) == (set(), set())
    await ada.find_opponent()
    assert await pairs(world) == []

    assert "blocked nobody" in (await ada.press(screen, "Unblock Bob")).text
    await bob.press(card, "Accept")
    assert await pairs(world) == [{ada.id, bob.id}]


@pytest.mark.parametrize("who", ["ada", "bob"])
async def test_forgetting_either_member_erases_the_block(world, who):
    assert "yourself" in (await block(world.ada, world.ada)).text
    await block(world.ada, world.bob)
    person = getattr(world, who)
    await person.press(await person.deblockle("forget-me"), "Erase me")
    assert str(person.id) not in "".join(await world.dump())


async def test_a_challenge_to_someone_who_is_forgotten_was_not_declined(world):
    card = await world.ada.challenge(world.bob)
    await world.bob.press(await world.bob.deblockle("forget-me"), "Erase me")
    await world.wait(1)
    assert (
        card.text == "**Ada**'s challenge is void: the member who was challenged no longer plays."
    )
