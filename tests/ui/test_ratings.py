import re

import pytest

from bot.model.clock import DAY
from bot.model.member import Member
from bot.model.rating import Standing
from bot.model.server import Server
from bot.store import members, standings
from tests.ui.test_game import STUCK_MOVE, STUCK_START


async def record(world, person):
    return await world.query(
        "SELECT wins, losses, draws FROM standings WHERE user_id = :id", id=person.id
    )


async def seat(world, name, **figures):
    """Put someone on the leaderboard without playing their games."""
    person = world.join(name)
    async with world.bot.db.transaction() as sql:
        member = Member(person.id, name)
        await members.remember(sql, world.server.id, member)
        await standings.save(sql, Server(world.server.id), Standing(member, **figures))
    return person


async def test_an_empty_leaderboard_says_how_to_start(world):
    assert "/deblockle challenge" in (await world.ada.deblockle("leaderboard")).text


async def test_an_unrated_game_says_so_and_changes_nothing(world):
    last = await (await world.table(rated=False)).lose(world.bob)
    assert "Not rated" in last.text
    assert await record(world, world.ada) == []


async def test_a_draw_in_which_neither_can_move_is_rated(world):
    table = await world.table()
    await table.set_position(STUCK_START)
    assert "Ada: 1500 → **1500** (+0)" in (await table.move(STUCK_MOVE)).text
    assert await record(world, world.ada) == await record(world, world.bob) == [(0, 0, 1)]


async def test_a_draw_moves_points_to_the_lower_rated_and_makes_both_ratings_surer(world):
    strong, weak = await seat(world, "A", mu=35, sigma=8), await seat(world, "B", mu=20, sigma=2)
    table = await world.table(strong, weak)
    await table.set_position(STUCK_START)
    await table.move(STUCK_MOVE)
    (high, doubt), (low, _) = await world.query("SELECT mu, sigma FROM standings ORDER BY mu DESC")
    assert 20 < low < high < 35
    assert doubt < 8


async def test_the_question_before_resigning_names_the_stakes(world):
    table = await world.table()
    assert "stays as it is" in (await world.ada.deblockle("resign", at=table.channel)).text
    await table.move()
    await table.move()
    assert "a rated loss" in (await world.ada.deblockle("resign", at=table.channel)).text


async def test_a_pairs_games_after_the_fifth_in_a_day_are_not_rated(world):
    for number in range(6):
        gold, blue = (world.ada, world.bob) if number % 2 else (world.bob, world.ada)
        table = await world.table(gold, blue)
        assert ("only five games a day" in table.challenge.text) == (number == 5)
        last = await table.lose(world.bob)
    assert "only five games a day" in last.text
    assert await record(world, world.ada) == [(5, 0, 0)]

    await (await world.table(world.ada, world.cy)).lose(world.cy)
    await world.wait(DAY)
    await (await world.table()).lose(world.bob)
    assert await record(world, world.ada) == [(7, 0, 0)]


async def test_only_the_first_early_exit_of_a_members_day_is_free(world):
    table = await world.table()
    await table.move()
    assert "Bob gave up before both had moved" in (await table.resign(world.bob)).text
    assert await record(world, world.bob) == []

    await (await world.table(world.bob, world.cy)).resign(world.bob)
    assert await record(world, world.bob) == [(0, 1, 0)]
    await (await world.table()).resign(world.ada)
    assert await record(world, world.ada) == []

    await world.wait(DAY)
    await (await world.table()).resign(world.bob)
    assert await record(world, world.bob) == [(0, 1, 0)]


async def test_a_result_and_both_ratings_are_one_transaction(world, monkeypatch, caplog):
    table = await world.table()
    await table.move()
    await table.move()
    question = await world.bob.deblockle("resign", at=table.channel)
    before = await world.dump()
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.outbox.add", None)
        assert "Sorry" in (await world.bob.press(question, "Resign")).text
    assert await world.dump() == before
    await world.bob.press(question, "Resign")
    assert (await record(world, world.ada), await record(world, world.bob)) == (
        [(1, 0, 0)],
        [(0, 1, 0)],
    )
    caplog.clear()


async def test_two_servers_have_separate_leaderboards_and_games(world):
    server = world.env.create_guild("Elsewhere")
    channel = server.create_text_channel("general")
    ada, bob = (world.join("", server, channel, each.actor.user) for each in (world.ada, world.bob))
    await (await world.table()).lose(world.bob)
    assert "Nobody" in (await ada.deblockle("leaderboard")).text

    there = await world.table(ada, bob)
    assert str(server.id) not in (await world.ada.move("c1 up")).text
    forged = await world.ada.forge(world.messages()[0], f"resign_if:{there.game.id}:0")
    assert "no longer works" in forged.text
    await there.lose(ada)
    assert "**1.** Ada" in (await world.ada.deblockle("leaderboard")).text
    assert "**1.** Bob · **1605**? · 1W 0L" in (await ada.deblockle("leaderboard")).text


async def test_provisional_members_are_listed_apart_and_each_part_is_in_order(world):
    newcomer = await seat(world, "Lucky", mu=27.525, wins=1)
    await seat(world, "Nearly", mu=25.6, wins=3, losses=1)
    await seat(world, "Rising", mu=26.75, wins=2)
    await seat(world, "Steady", mu=25, wins=8, losses=8)
    await seat(world, "Hopeless", mu=13, losses=16)
    text = (await newcomer.deblockle("leaderboard")).text
    assert [line.split(" · ")[:2] for line in text.splitlines()[1:7]] == [
        ["**1.** Steady", "**1500**"],
        ["**2.** Hopeless", "**1020**"],
        ["**Provisional** (?), with fewer than 5 rated games"],
        ["**3.** Lucky", "**1601**?"],
        ["**4.** Rising", "**1570**?"],
        ["**5.** Nearly", "**1524**?"],
    ]
    assert "Lucky is **#3**" in text


async def test_equal_ratings_share_a_rank_even_across_pages(world):
    for number, mu in enumerate([40] * 8 + [30.001, 30.002, 30.003, 20]):
        last = await seat(world, f"P{number}", mu=mu, wins=5)
    page = await last.deblockle("leaderboard")
    assert re.findall(r"(?m)^\*\*(\d+)", page.text) == ["1"] * 8 + ["9"] * 2
    await last.press(page, "Next")
    assert re.findall(r"(?m)^\*\*(\d+)", page.text) == ["9", "12"]


async def test_whoever_leaves_drops_off_the_leaderboard_until_they_return(world):
    end = await (await world.table()).lose(world.ada)
    world.server.remove_member(world.bob.actor)
    listed = (await world.cy.deblockle("leaderboard")).text
    assert ("Bob" in listed, "**1.** Ada" in listed) == (False, True)
    assert "not in this server" in (await world.ada.press(end, "Rematch")).text
    world.join("", user=world.bob.actor.user)
    assert "**1.** Bob · **1605**" in (await world.cy.deblockle("leaderboard")).text


async def test_the_leaderboard_is_shown_even_if_discord_cannot_be_asked_who_is_here(world):
    await (await world.table()).lose(world.ada)
    world.bot.roster.query_quota._most_waiting = 0
    assert "**1.** Bob" in (await world.cy.deblockle("leaderboard")).text


@pytest.mark.parametrize(("moves", "rating", "wins"), [(0, 1500, 0), (2, 1926, 5)])
async def test_a_friend_who_is_forgotten_again_and_again_gives_no_more(world, moves, rating, wins):
    for _ in range(8):
        table = await world.table()
        for _ in range(moves):
            await table.move()
        await table.resign(world.bob)
        await world.bob.press(await world.bob.deblockle("forget-me"), "Erase me")
    standing = await standings.get(world.bot.db.read, Server(world.server.id), world.ada)
    assert (standing.wins, standing.rating) == (wins, pytest.approx(rating, abs=40))


async def test_nobody_gains_from_a_game_that_ends_before_both_have_moved(world):
    await (await world.table()).resign(world.bob)
    text = (await (await world.table()).resign(world.bob)).text
    assert ("Bob: 1500 → **1395**" in text, "Ada gains no points" in text) == (True, True)
    drawn = await world.table()
    for person in (world.ada, world.bob):
        await person.deblockle("draw", at=drawn.channel)
    assert "drawn before both had moved" in drawn.board.text
    assert await world.query("SELECT wins, losses, draws FROM standings") == [(0, 1, 0)]


async def test_forget_me_erases_each_games_figures_and_the_opponent_keeps_theirs(world):
    table = await world.table()
    await table.lose(world.bob)
    await world.bob.press(await world.bob.deblockle("forget-me"), "Erase me")
    assert await world.query("SELECT side FROM rating_changes") == [("gold",)]
    text = (await world.ada.deblockle("board", game=1)).text
    assert ("1605" in text, "1395" in text) == (True, False)


async def test_resigning_asks_again_if_the_stakes_have_changed(world):
    table = await world.table()
    first = table.mover
    await table.move()
    question = await first.deblockle("resign", at=table.channel)
    assert "stays as it is" in question.text
    await table.move()
    await first.press(question, "Resign")
    assert ("**not** resigned" in question.text, "rated loss" in question.text) == (True, True)
    assert not (await table.refresh()).outcome
    await first.press(question, "Resign")
    assert "(-105)" in table.board.text


async def test_an_open_challenge_says_that_it_is_unrated_once_a_pair_at_its_limit_accepts(world):
    for _ in range(5):
        await (await world.table()).lose(world.bob)
    challenge = await world.ada.deblockle("open")
    await world.bob.press(challenge, "Accept")
    assert ("- Rated" in challenge.text, "only five games" in challenge.text) == (False, True)


async def test_the_leaderboard_has_pages_and_the_callers_own_rank(world):
    people = [await seat(world, f"P{rank}", mu=50 - rank, wins=5) for rank in range(1, 24)]
    board = await people[-1].deblockle("leaderboard")
    assert re.findall(r"\.\*\* P(\d+)", board.text) == [str(rank) for rank in range(1, 11)]
    assert "P23 is **#23**" in board.text

    copy = await world.ada.press(board, "Next")
    assert copy.private
    assert "Page 2 of 3" in copy.text
    assert "Ada has no rank" in copy.text
    assert "Page 1 of 3" in board.text

    await world.restart()
    for _ in range(2):
        await people[-1].press(board, "Next")
    assert re.findall(r"\.\*\* P(\d+)", board.text) == ["21", "22", "23"]


async def test_names_stay_text_and_ping_nobody(world):
    names = [
        "@everyone",
        "**bold** _x_ ||y||",
        "[a](https://x.y)",
        f"<@{world.ada.id}>",
        "\u202eabc",
    ]
    for name in [*names, *["*" * 32] * 5]:
        person = await seat(world, name, wins=1000, losses=1000, draws=1000)
    board = await person.deblockle("leaderboard")
    assert board.pings == set()
    assert r"\*\*bold\*\* \_x\_ \|\|y\|\|" in board.text
    assert not re.search(r"@everyone|https://|<@\d|\u202e", board.text)


async def test_the_pair_limit_holds_for_games_that_began_together(world):
    tables = [await world.table() for _ in range(6)]
    for table in tables:
        last = await table.lose(world.bob)
    assert "only five games a day" in last.text
    assert await record(world, world.ada) == [(5, 0, 0)]


async def test_a_friends_forget_me_is_no_way_out_of_a_loss_to_someone_else(world):
    for _ in range(5):
        await (await world.table()).lose(world.bob)
    table = await world.table(world.ada, world.cy)
    await world.bob.press(await world.bob.deblockle("forget-me"), "Erase me")
    assert "Cy: 1500 → " in (await table.lose(world.ada)).text


async def test_someone_known_to_have_left_gets_no_rematch_when_discord_cannot_be_asked(world):
    end = await (await world.table()).lose(world.ada)
    world.server.remove_member(world.bob.actor)
    await world.ada.deblockle("leaderboard")
    world.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "not in this server" in (await world.ada.press(end, "Rematch")).text


async def test_after_90_idle_days_while_others_play_a_leader_is_listed_below_them(world):
    async def listed():
        return re.findall(r"\*\*\d\.\*\* (\w+)", (await world.cy.deblockle("leaderboard")).text)

    await (await world.table()).lose(world.bob)
    await world.wait(91 * DAY)
    assert await listed() == ["Ada", "Bob"]
    rating = await world.query("SELECT mu FROM standings WHERE user_id = :id", id=world.ada.id)
    await (await world.table(world.bob, world.cy)).lose(world.bob)
    assert await listed() == ["Cy", "Bob", "Ada"]
    assert "💤" in (await world.ada.deblockle("profile")).text
    assert rating[0] in await world.query("SELECT mu FROM standings")
    await (await world.table(world.ada, world.cy)).lose(world.cy)
    assert (await listed())[0] == "Ada"
