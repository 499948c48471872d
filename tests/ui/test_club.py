"""The help panel, a club's channel, finding an opponent, seasons and the admins' tools."""

from bot.features.lessons.rules import LESSONS
from bot.model.clock import DAY, HOUR
from tests.support import simulator
from tests.support.world import Table
from tests.ui.test_teaching import solve


async def test_every_button_of_the_help_panel_leads_somewhere(world):
    await world.bob.command("deblockle-tournament create", name="Cup", format="arena")
    expected = {
        "Learn": "Lesson 1",
        "Play the computer": "Game 1",
        "Find an opponent": "looking for a game",
        "Challenge a friend": "New challenge",
        "Puzzle": "Win in",
        "Tournaments": "open to join",
        "My games": "Your move",
        "Preferences": "Your preferences",
    }
    assert (await world.ada.deblockle("help")).labels == list(expected)
    for label, words in expected.items():
        panel = await world.ada.deblockle("help")
        shown = await world.ada.actor.click(panel.handle, label=label)
        assert words in (shown.modal["title"] if shown.modal else simulator.answer_of(shown).text)


async def test_the_panel_greets_a_server_once_in_a_channel_that_allows_it(world):
    world.deny_bot(world.channel, "send_messages")
    lobby = world.server.create_text_channel("lobby")
    for _ in range(2):
        await world.env.settle()
        simulator.dispatch_event(world.env, "guild_join", world.bot.get_guild(world.server.id))
    await world.env.settle()
    [panel] = world.messages(lobby)
    assert (await world.ada.press(panel, "Learn")).private


async def test_the_last_lesson_offers_no_game_that_this_channel_would_refuse(world):
    games = world.server.create_text_channel("games")
    await world.admin().manage("channels", change="add", channel=games)
    screen = await world.ada.forge(await world.ada.deblockle("rules"), f"lesson:{len(LESSONS) - 1}")
    await world.ada.tap(
        screen, next(filter(LESSONS[-1].is_passed_by, LESSONS[-1].position.legal_moves()))
    )
    assert (screen.labels, f"<#{games.id}>" in screen.text) == ([], True)
    assert "Play the computer" not in (await world.ada.deblockle("help")).labels


async def find(person):
    return await person.press(await person.deblockle("help"), "Find an opponent")


async def test_find_an_opponent_makes_an_open_challenge_or_accepts_one(world):
    challenge = await find(world.ada)
    assert "Nobody has taken up" in (await find(world.ada)).text
    await find(world.bob)
    assert (await Table.of(world, world.ada, world.bob, challenge)).channel.id == challenge.id


async def test_an_open_challenge_pings_ten_who_asked_and_each_once_an_hour(world):
    keen = [world.ada, *(world.join(f"Keen {number}") for number in range(12))]
    for person in keen:
        await person.deblockle("preferences", open_games=True)
    pinged = []
    for wait in (0, 0, 0, HOUR):
        await world.wait(wait)
        challenge = await find(world.ada)
        pinged.append(challenge.pings)
        await world.ada.press(challenge, "Cancel")
    assert list(map(len, pinged)) == [10, 2, 0, 10]
    assert pinged[0] | pinged[1] == {each.id for each in keen[1:]}


def puzzles_in(world):
    return [message for message in world.messages() if message.labels == ["Solve"]]


async def test_a_club_gets_the_puzzle_until_a_week_passes_unsolved_and_no_empty_digest(world):
    await world.admin().manage("club", channel=world.channel)
    assert "Win in" in (await world.ada.press(puzzles_in(world)[0], "Solve")).text
    await world.restart()
    await world.wait(12 * DAY)
    posted = len(puzzles_in(world))
    assert posted == len(world.messages()) == 8
    await solve(world, world.ada)
    await world.wait(DAY)
    assert len(puzzles_in(world)) == posted + 1
    await world.admin().manage("club", enabled=False)
    await world.wait(DAY)
    assert len(puzzles_in(world)) == posted + 1


async def test_mondays_digest_has_who_climbed_the_best_game_and_what_is_coming(world):
    await world.admin().manage("club")
    await (await world.table(world.cy, world.bob)).lose(world.bob)
    await (await world.table(blocks=2)).play_until_won_by(world.ada)
    await world.ada.command(
        "deblockle-tournament create", name="Cup", format="swiss", starts="9 days"
    )
    await world.wait(5 * DAY)
    [digest] = [message for message in world.messages() if "The week" in message.text]
    for part in ("2 games", "Cy climbed 105", "Game of the week: [game 2]", "**Cup** ([details]"):
        assert part in digest.text
    assert ("Bob climbed" in digest.text, digest.labels) == (False, ["Review", "Replay"])


async def test_a_season_ends_with_its_podium_and_its_champion_keeps_a_trophy(world):
    admin = world.admin()
    await (await world.table()).lose(world.bob)
    await admin.press(await admin.manage("new-season"), "Start a new season")
    assert world.messages()[-1].text.splitlines()[1:] == ["🥇 **Ada** · 1605", "🥈 **Bob** · 1395"]
    assert "Champion of season 1" in (await world.ada.deblockle("profile")).text
    await admin.manage("void", game=1)
    assert "Champion" not in (await world.ada.deblockle("profile")).text


async def test_voiding_the_last_game_restores_the_ratings_exactly(world):
    admin = world.admin()
    await (await world.table()).lose(world.bob)
    figures = (
        "SELECT ROUND(mu * 1e6), ROUND(sigma * 1e6), wins, losses FROM standings ORDER BY user_id"
    )
    before, table = await world.query(figures), await world.table()
    assert "still running" in (await admin.manage("void", game=2)).text
    await table.lose(world.ada)
    await admin.manage("void", game=2)
    assert await world.query(figures) == before
    assert "nothing to void" in (await admin.manage("void", game=2)).text
    assert "voided" in (await world.cy.deblockle("board", game=2)).text


async def test_admins_set_the_default_clock_see_all_settings_and_export_the_leaderboard(world):
    admin = world.admin()
    await admin.manage("clock", clock="5+5")
    assert "Default clock: live, 5 minutes each" in (await admin.manage("settings")).text
    assert (await world.table(clock="1 day")).game.terms.clock == DAY
    simulator.rename(world.env, world.bob, "@Bob")
    table = await world.table()
    await table.lose(world.bob)
    assert table.game.terms.increment == 5
    assert (await admin.manage("export")).file.decode("utf-8-sig").splitlines() == [
        "rank,name,rating,provisional,wins,losses,draws",
        "1,Ada,1605,1,1,0,0",
        "2,'@Bob,1395,1,0,1,0",
    ]


async def test_turning_it_off_and_on_posts_the_days_puzzle_once_even_without_pictures(world):
    world.deny_bot(world.channel, "attach_files")
    admin = world.admin()
    for enabled in (True, False, True):
        await admin.manage("club", enabled=enabled)
    [puzzle] = world.messages()
    assert (puzzle.file, "```" in puzzle.text, puzzle.labels) == (None, True, ["Solve"])
    await admin.manage("club", enabled=False)
    await world.wait(DAY)
    assert (len(world.messages()), await world.query("SELECT * FROM clubs")) == (1, [])
