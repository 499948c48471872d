"""Games in DMs, in group DMs and in servers that do not have the bot."""

import pytest

from bot.model.clock import DAY, HOUR, MINUTE
from bot.store import games
from tests.support import simulator
from tests.support.outside import KINDS, Outside
from tests.support.tactics import quiet_move, racing_move
from tests.support.world import Table
from tests.ui.test_teaching import solve

WITH_OTHERS = [kind for kind in KINDS if kind != "bot dm"]
LONE = "b2CH/e7CL gold"


@pytest.fixture
def outside(world):
    made = []

    def make(kind, *users):
        usual = [world.ada] if kind == "bot dm" else [world.ada, world.bob]
        made.append(Outside(world, kind, *(users or usual)))
        return made[-1]

    yield make
    assert [code for place in made for code in place.refused] == []


async def begin(place, level=None, **options):
    gold, blue, *_ = [*place.people, None]
    if level:
        challenge = await gold.deblockle("computer", level=level, **options)
    else:
        challenge = await gold.challenge(blue, **options)
        await blue.press(challenge, "Accept")
    [game] = await games.running_in(place.world.bot.db.read, place.channel.id)
    return Table(place.world, gold, blue, challenge, game)


async def tap(table, move=None):
    await table.mover.tap(table.board, move or quiet_move(table.game.position, table.world.rng))
    await table.refresh()


@pytest.mark.parametrize("kind", WITH_OTHERS)
async def test_a_whole_game_with_an_opponent_who_has_only_buttons(world, outside, kind):
    place = outside(kind)
    table = await begin(place, blocks=2)
    await world.restart()
    while not table.game.outcome:
        await world.wait(16 * MINUTE)
        waiter = table.waiter
        await tap(table, racing_move(table.game.position) if table.mover is table.blue else None)
        assert waiter.id in table.board.pings
    assert "Bob wins" in table.board.text
    assert "ratings belong to servers" in table.board.text
    assert await world.query("SELECT * FROM standings") == []
    assert "Review of game 1" in (await table.blue.press(table.board, "Review")).text
    await table.gold.press(await table.blue.press(table.board, "Rematch"), "Accept")
    assert "Game 2 begins" in table.board.text
    for person, other in ((world.ada, world.bob), (table.gold, table.blue)):
        assert "Against you: 1 won" in (await person.deblockle("profile", player=other)).text


@pytest.mark.parametrize("kind", KINDS)
async def test_a_whole_game_against_the_computer(world, outside, kind):
    table = await begin(outside(kind), "beginner", blocks=1, first="opponent")
    await table.refresh()
    while not table.game.outcome:
        move = racing_move(table.game.position)
        await (table.move(move) if table.game.move_count % 4 == 1 else tap(table, move))
        assert table.board.file_name == f"game-1-{table.game.move_count}.png"


async def test_offers_and_resigning_take_buttons_alone(world, outside):
    place = outside("dm")
    table = await begin(place, start=LONE)
    await tap(table)
    await tap(table)
    await table.blue.press(table.board, "Take back")
    await table.gold.press(place.messages()[-1], place.messages()[-1].labels[0])
    assert (await table.refresh()).move_count == 1
    offer = await table.blue.press(table.board, "Draw")
    await table.blue.press(await table.blue.press(table.board, "Resign"), "Resign")
    assert "Bob resigned" in table.board.text
    assert "over" in (await table.gold.press(offer, offer.labels[0])).text


@pytest.mark.parametrize("kind", ["dm", "commands only"])
async def test_no_reminder_comes_and_the_next_press_offers_the_claim(world, outside, kind):
    place = outside(kind)
    table = await begin(place, start=LONE, clock="1 hour")
    assert "Nothing new" in (await table.blue.press(table.board, "Refresh")).text
    await world.wait(2 * HOUR)
    assert len(place.messages()) == 2
    await table.blue.press(table.board, "Refresh")
    assert len(place.messages()) == 3
    await table.blue.press(table.board, "Claim the win")
    assert (await table.refresh()).outcome.winner == "blue"


async def test_the_next_press_settles_a_live_game_and_a_challenge_expires(world, outside):
    place = outside("group dm", world.ada, world.bob, world.cy)
    table = await begin(place, start=LONE, clock="2 minutes")
    await world.wait(3 * MINUTE)
    assert "over" in (await table.gold.press(table.board, table.board.tips[0])).text
    assert "Rematch" in table.board.labels
    challenge = await table.gold.deblockle("open")
    await world.wait(DAY)
    assert "expired" in (await place.people[2].press(challenge, "Accept")).text


async def test_a_lost_board_comes_with_the_next_press_and_costs_no_time(world, outside):
    place = outside("dm")
    table = await begin(place, start=LONE, clock="1 hour")
    old = table.board
    world.env.inject_error("POST", "/webhooks/*", status=503, times=1)
    await tap(table)
    await world.restart()
    await world.wait(3 * DAY)
    assert table.board.id == old.id
    await table.blue.press(old, old.tips[0])
    assert table.board.file_name == "game-1-1.png"
    assert (await table.refresh()).clock.deadline == int(world.env.now().timestamp()) + HOUR


async def test_what_five_follow_ups_cannot_carry_comes_with_the_next_press(world):
    place = Outside(world, "dm", world.ada, world.bob)
    table = await begin(place, start=LONE)
    old = table.board
    screens = {each: await each.press(old, "Help") for each in place.people}
    for _ in range(7):
        world.env.inject_error("POST", "/webhooks/*", status=503, times=1)
        game, move = table.game, quiet_move(table.game.position, world.rng)
        land = f"land:{game.id}:{game.revision}:{move.origin}:{move.tipped}:{move.end}"
        await table.mover.forge(screens[table.mover], land)
        await table.refresh()
    for _ in range(2):
        await table.blue.press(old, "Refresh")
    names = [each.file_name for each in place.messages() if each.file]
    assert (names, place.refused) == ([f"game-1-{n}.png" for n in range(8)], [40094])


async def test_a_challenge_that_would_be_private_says_why_and_where_to_play(world, outside):
    place = outside("foreign server")
    ada, bob = place.people
    challenge = await ada.challenge(bob)
    place.external_apps = False
    for refusal in (await ada.deblockle("open"), await bob.press(challenge, "Accept")):
        assert ("Use External Apps" in refusal.text, "oauth2" in refusal.text) == (True, True)


async def test_a_board_is_not_spent_on_an_answer_that_only_its_mover_sees(world, outside):
    place = outside("foreign server")
    table = await begin(place, start=LONE)
    place.external_apps = False
    assert "Use External Apps" in (await table.move()).text
    place.external_apps = True
    await table.blue.press(table.board, "Refresh")
    assert table.board.file_name == "game-1-1.png"


async def test_strangers_see_nothing_of_each_other(world, outside):
    table = await begin(outside("dm"), start=LONE)
    await table.resign(table.gold)
    await solve(world, table.gold)
    await table.gold.deblockle("open")
    place = outside("group dm", world.cy, world.ada)
    cy, ada = place.people
    said = [
        await cy.deblockle("games"),
        await cy.deblockle("board", game=1),
        await cy.deblockle("export", game=1),
        await cy.deblockle("puzzle"),
    ]
    assert "finished no game" in (await cy.deblockle("history", member=ada)).text
    said.append(await cy.forge(said[0], f"refresh:{table.game.id}"))
    assert [each for each in said if "Ada" in each.text or "Bob" in each.text] == []
    assert "looking for" in (await cy.press(await cy.deblockle("help"), "Find an opponent")).text
    assert (await table.gold.deblockle("export")).file


async def test_the_bots_dm_lists_games_from_everywhere_and_moves_in_none_of_them(world, outside):
    await (await world.table()).lose(world.bob)
    running = [await world.table(start=LONE), await begin(outside("dm"), start=LONE)]
    [ada] = outside("bot dm").people
    inbox = await ada.deblockle("games")
    assert (f"/{world.server.id}/" in inbox.text, "/@me/" in inbox.text) == (True, True)
    history = await ada.deblockle("history")
    assert "Review of game 1" in (await ada.press(history, history.labels[0])).text
    for table in running:
        assert "Go to its board" in (await ada.forge(inbox, f"draw:{table.game.id}")).text
    assert ("· DM" in inbox.text, f"<#{world.channel.id}>" in history.text) == (True, True)
    assert (await ada.deblockle("board", game=2)).tips == []
    assert (await ada.deblockle("export", game=2)).file
    assert "Go to its board" in (await ada.move("b2 left")).text
    assert "Nobody else" in (await ada.deblockle("open")).text
    assert "Lesson 1" in (await ada.press(await ada.deblockle("help"), "Learn")).text
    assert "Français" in (await ada.deblockle("preferences", language="fr")).text


@pytest.mark.parametrize("kind", KINDS)
async def test_what_needs_a_server_says_so_with_the_invite(world, outside, kind):
    ada = outside(kind).people[0]
    said = [
        await ada.deblockle("leaderboard"),
        await ada.press(await ada.deblockle("help"), "Tournaments"),
        await ada.command("deblockle-tournament create", name="Cup", format="swiss"),
    ]
    if kind != "commands only":
        said.append(await ada.forge(said[0], "new_season:1"))
    assert [each for each in said if "oauth2/authorize" not in each.text] == []


async def test_the_limits_count_every_chat_together(world, outside):
    for _ in range(5):
        assert not (await outside("dm").people[0].deblockle("open")).private
    assert "limit" in (await outside("dm").people[0].deblockle("open")).text


async def test_a_server_without_the_bot_is_kept_while_people_play(world, outside):
    table = await begin(outside("commands only"), start=LONE, clock="7 days")
    for _ in range(7):
        await world.restart()
        await world.wait(5 * DAY)
        await table.move()
    assert table.game.move_count == 7
    await world.wait(30 * DAY + 20)
    assert await world.dump() == []


async def test_games_go_on_by_answers_when_the_bot_leaves_and_by_posts_when_it_returns(world):
    await world.admin().manage("threads", enabled=False)
    table = await world.table(clock="1 hour")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id)})
    await world.wait(20 * DAY)
    assert "Refresh" in (await table.move()).labels
    simulator.announce_server(world.env, world.server)
    await world.wait(HOUR + 5)
    assert "Claim the win" in table.board.labels


async def test_outside_servers_a_member_is_kept_for_a_year_or_until_forget_me(world, outside):
    table = await begin(outside("dm"))
    await table.resign(table.gold)
    await world.wait(200 * DAY)
    await table.gold.deblockle("preferences", pings=False)
    await world.wait(166 * DAY)
    assert "(former member)" in (await table.gold.deblockle("history")).text
    await table.gold.press(await table.gold.deblockle("forget-me"), "Erase me")
    assert await world.dump() == []


async def test_a_move_in_a_dm_begins_the_year_again_for_the_player_who_made_it(world, outside):
    table = await begin(outside("dm"), first="me")
    await world.wait(20 * DAY)
    await table.move()
    await world.wait(350 * DAY)
    assert len(await world.bot.db.read("SELECT 1 FROM members")) == 1
    await world.wait(16 * DAY)
    assert await world.dump() == []


async def test_a_bystander_starts_no_clock_in_a_server_that_removed_the_bot(world):
    table = await world.table(clock="5+5")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id)})
    await world.wait(DAY)
    await world.cy.deblockle("learn")
    await world.wait(DAY)
    assert not (await table.refresh()).outcome
    simulator.announce_server(world.env, world.server)
    await world.wait(20)
    assert ("starts again" in table.board.text, (await table.move()).private) == (True, False)


async def test_looking_on_does_not_keep_a_server_that_removed_the_bot(world):
    await world.table()
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.server.id)})
    await world.wait(25 * DAY)
    await world.cy.deblockle("rules")
    await world.wait(6 * DAY)
    assert await world.dump() == []


async def test_a_server_that_is_wrongly_taken_to_lack_the_bot_is_put_right(world):
    await world.admin().manage("threads", enabled=True)
    async with world.bot.db.transaction() as sql:
        await sql("UPDATE servers SET left_at = :now", now=int(world.env.now().timestamp()))
    assert not (await world.table()).game.unrated
    assert await world.query("SELECT left_at FROM servers") == [(None,)]


async def test_the_opponent_can_fetch_a_lost_first_board_read_the_rules_and_be_forgotten(
    world, outside
):
    place = outside("dm")
    world.bot.links.install = "https://example.org/add"
    world.env.inject_error("POST", "/webhooks/*", status=503, times=1)
    table = await begin(place)
    await table.blue.press(table.challenge, "Refresh")
    board = table.board
    panel = await table.blue.press(board, "Help")
    assert (await table.blue.press(panel, "Rules")).file
    await table.blue.press(await table.blue.press(panel, "Forget me"), "Erase me")
    assert str(table.blue.id) not in "".join(await world.dump())
    assert "example.org/add" in (await table.blue.press(board, "Resign")).text
    assert "(former member) resigned" in table.board.text
