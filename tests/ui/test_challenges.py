import pytest

from bot.engine.board import SQUARE_NAMES, Side
from bot.engine.starts import mirror_blocks
from bot.model.clock import DAY
from tests.support import simulator
from tests.support.world import Table


async def test_a_challenge_pings_the_opponent_and_works_after_a_restart(world):
    challenge = await world.ada.challenge(world.bob)
    assert (challenge.private, challenge.pings) == (False, {world.bob.id})
    assert challenge.labels == ["Accept", "Decline", "Cancel"]
    await world.restart()
    await world.bob.press(challenge, "Accept")
    assert "**Ada** vs **Bob**" in challenge.text
    assert challenge.labels == []
    assert await world.query("SELECT gold_id, blue_id FROM games") == [(world.ada.id, world.bob.id)]


@pytest.mark.parametrize(
    ("who", "label", "refusal"),
    [
        ("ada", "Accept", "your own challenge"),
        ("ada", "Decline", "your own challenge"),
        ("bob", "Cancel", "Only Ada"),
        ("cy", "Accept", "is for Bob"),
        ("cy", "Decline", "is for Bob"),
        ("cy", "Cancel", "Only Ada"),
    ],
)
async def test_each_button_works_only_for_the_right_person(world, who, label, refusal):
    challenge = await world.ada.challenge(world.bob)
    before = await world.dump()
    answer = await getattr(world, who).press(challenge, label)
    assert answer.private
    assert refusal in answer.text
    assert await world.dump() == before


@pytest.mark.parametrize(
    ("who", "label", "state"), [("bob", "Decline", "declined"), ("ada", "Cancel", "cancelled")]
)
async def test_a_closed_challenge_cannot_be_accepted(world, who, label, state):
    challenge = await world.ada.challenge(world.bob)
    accept = challenge.id_of("Accept")
    await getattr(world, who).press(challenge, label)
    assert state in challenge.text
    assert challenge.labels == []
    assert f"was {state}" in (await world.bob.forge(challenge, accept)).text


async def test_a_challenge_expires_after_a_day(world):
    challenge = await world.ada.challenge(world.bob)
    accept = challenge.id_of("Accept")
    await world.wait(DAY - 100)
    assert challenge.labels
    await world.wait(120)
    assert "expired" in challenge.text
    assert challenge.labels == []
    assert "has expired" in (await world.bob.forge(challenge, accept)).text
    assert not (await world.ada.challenge(world.bob)).private


async def test_anyone_may_accept_an_open_challenge(world):
    challenge = await world.ada.deblockle("open", blocks=2)
    assert (challenge.pings, challenge.labels) == (
        set(),
        ["Accept", "Cancel", "Ping me next time", "Play the computer"],
    )
    await world.cy.press(challenge, "Accept")
    assert "**Ada** vs **Cy**" in challenge.text


async def test_yourself_and_bots_are_refused(world):
    robot = world.join("Robot", user=world.env.create_user("Robot", bot=True))
    assert "yourself" in (await world.ada.challenge(world.ada)).text
    assert "Other bots can't" in (await world.ada.challenge(robot)).text
    assert world.messages() == []


async def test_a_duplicate_is_refused_with_a_way_to_cancel_the_first(world):
    first = await world.ada.challenge(world.bob)
    assert "already challenged you" in (await world.bob.challenge(world.ada, blocks=2)).text
    duplicate = await world.ada.challenge(world.bob, blocks=2)
    assert duplicate.private
    assert str(first.id) in duplicate.text
    await world.ada.press(duplicate, "Cancel")
    assert "cancelled" in first.text
    assert not (await world.ada.challenge(world.bob, blocks=2)).private

    await world.ada.deblockle("open")
    assert "still waiting here" in (await world.ada.deblockle("open")).text


async def test_a_member_has_one_game_in_a_channel(world):
    table = await world.table()
    here = table.channel
    assert "You are already playing" in (await world.ada.challenge(world.cy, at=here)).text
    assert "Bob is already playing" in (await world.cy.challenge(world.bob, at=here)).text
    offer = await world.cy.deblockle("open", at=here)
    assert "You are already playing" in (await world.ada.press(offer, "Accept")).text


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"setup": "mirror", "opponent_blocks": 2}, "A mirror needs"),
        ({"setup": "mirror", "start": "a1/a7"}, "A mirror needs"),
        ({"setup": "mirror", "start": "b2CH/e7CL gold"}, "already gives every face"),
        ({"blocks": 3, "start": "a1/g7"}, "Leave out `blocks`"),
        ({"first": "opponent", "start": "b2CH/e7CL gold"}, "Gold moves first"),
        ({"first": "random", "start": "b2CH/e7CL blue"}, "Blue moves first"),
        ({"no_touch": False, "start": "b2CH/e7CL gold no-touch"}, "`no_touch` is off"),
        ({"no_touch": True, "start": "a1/a2"}, "a1 can't start beside"),
        ({"start": "a1CH/a2CH gold no-touch"}, "a1 can't start beside"),
        ({"start": "d2/g7"}, "d2 is a star"),
        ({"start": "a1/a1"}, "two blocks on a1"),
        ({"start": "a1,a2,a3,a4,a5/g7"}, "four blocks at most"),
        ({"start": "-/e7CL blue"}, "at least one block"),
        ({"start": "-/e7"}, "at least one block"),
        ({"start": "a1CX/e7CL blue"}, "No cube looks like a1CX"),
        ({"start": "a1CH/e7 blue"}, "“e7” is not a block"),
        ({"start": "a1CH/e7CL"}, "gold or blue"),
        ({"start": "a9/g7"}, "no square “a9”"),
        ({"start": "a1/g7 **fast**"}, r"“fast”"),
        ({"start": "d1LX,f1LT/e1HT,g1CT gold"}, "Neither player could move"),
        ({"start": "hello"}, "a slash"),
    ],
    ids=str,
)
async def test_an_impossible_mix_is_refused_with_the_reason(world, options, why):
    refusal = await world.ada.challenge(world.bob, **options)
    assert refusal.private
    assert why in refusal.text
    assert await world.query("SELECT * FROM challenges") == []


USUAL, EXPIRY = "slow, 1 day a move", "-# Expires <t:1767226501:R>."


@pytest.mark.parametrize(
    ("options", "terms"),
    [
        ({}, f"Rated · {USUAL}"),
        ({"blocks": 2, "no_touch": True}, f"Rated · {USUAL} · 2 blocks each · no touching"),
        ({"setup": "mirror", "clock": "3 days"}, "Rated · slow, 3 days a move · mirror set-up"),
        ({"first": "random"}, f"Rated · {USUAL} · first move by lot"),
        ({"rated": False}, f"Not rated · {USUAL}"),
        ({"blocks": 1, "rated": True}, f"Not rated · {USUAL} · 1 block each"),
        (
            {"opponent_blocks": 2},
            f"Not rated · {USUAL} · handicap: Ada starts with 4 blocks, and Bob with 2",
        ),
        ({"start": "B1, a1 / f7,g7"}, f"Not rated · {USUAL} · from `a1,b1/f7,g7`, Gold is Ada"),
        ({"first": "opponent"}, f"Not rated · {USUAL} · Bob moves first"),
        ({"clock": "10 minutes"}, f"Rated · live, 10 minutes a move\n{EXPIRY}"),
        ({"clock": "5+5"}, f"Rated · live, 5 minutes each + 5 seconds a move\n{EXPIRY}"),
    ],
    ids=str,
)
async def test_a_challenge_says_whether_it_is_rated_its_clock_and_any_variants(
    world, options, terms
):
    challenge = await world.ada.challenge(world.bob, **options)
    assert challenge.text == f"<@{world.bob.id}>, **Ada** challenges you to Deblockle!\n{terms}"


async def test_right_clicking_a_member_makes_the_usual_challenge(world):
    clicked = await world.ada.actor.context_menu(world.channel, "Challenge", world.bob.actor)
    challenge = simulator.answer_of(clicked)
    assert (
        challenge.text
        == f"<@{world.bob.id}>, **Ada** challenges you to Deblockle!\nRated · {USUAL}"
    )
    await world.bob.press(challenge, "Accept")
    assert not (await Table.of(world, world.ada, world.bob, challenge)).game.unrated


def squares(blocks):
    return " ".join(SQUARE_NAMES[block.square] for block in blocks)


async def test_the_game_starts_on_its_terms(world):
    table = await world.table(blocks=3, opponent_blocks=2, no_touch=True, first="opponent")
    start = table.game.start
    assert (squares(start.gold), squares(start.blue)) == ("c1 d3 e1", "c7 e7")
    assert (start.turn, start.no_touch) == (Side.BLUE, True)


@pytest.mark.parametrize("options", [{}, {"start": "a1,b1/f7,g7"}], ids=str)
async def test_a_mirror_is_one_roll_turned_half_round(world, options):
    start = (await world.table(setup="mirror", **options)).game.start
    assert start.blue == mirror_blocks(start.gold)


async def test_the_last_winner_moves_first_whoever_challenges(world):
    for winner, loser in [(world.ada, world.bob), (world.bob, world.ada)] * 2:
        await (await world.table(winner, loser)).resign(loser)
        for gold, blue in ((winner, loser), (loser, winner)):
            table = await world.table(gold, blue)
            assert table.mover is winner
            await table.resign(loser)
        await world.wait(60)


async def test_with_no_last_winner_the_first_move_is_drawn_by_lot(world):
    tables = [await world.table(world.join("A"), world.join("B")) for _ in range(8)]
    assert {table.game.start.turn for table in tables} == set(Side)


async def test_a_press_in_the_moment_between_expiry_and_its_job_is_refused(world):
    challenge = await world.ada.challenge(world.bob)
    await world.wait(DAY - 1)
    world.stop_scheduler()
    await world.env.advance_time(1)
    assert "has expired" in (await world.bob.press(challenge, "Accept")).text


async def test_a_challenge_whose_interaction_has_expired_comes_through_the_channel(world):
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    await world.ada.actor.slash(world.channel, "deblockle challenge", opponent=world.bob.actor)
    [challenge] = world.messages()
    assert (challenge.pings, challenge.labels[0]) == ({world.bob.id}, "Accept")


async def test_someone_who_is_not_in_the_server_is_refused(world):
    with simulator.holding_interactions(world.env) as held:
        sent = await world.ada.actor.slash(
            world.channel, "deblockle challenge", opponent=world.bob.actor
        )
    del held[0]["data"]["resolved"]["members"]
    await simulator.deliver(world.env, held)
    assert "not in this server" in simulator.answer_of(sent).text


async def test_the_buttons_go_even_if_the_press_could_not_be_answered(world):
    challenge = await world.ada.challenge(world.bob)
    world.env.inject_error("POST", "/interactions/*", status=503)
    await world.bob.actor.click(challenge.handle, label="Decline")
    assert challenge.labels == []


async def test_a_move_before_accepting_points_to_the_challenge(world):
    challenge = await world.ada.challenge(world.bob)
    assert f"/{challenge.id})" in (await world.bob.move("c7 down")).text


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_two_who_challenge_each_other_on_the_same_terms_are_playing(world, elsewhere):
    first = await world.ada.challenge(world.bob, blocks=3, opponent_blocks=2, first="me")
    at = world.server.create_text_channel("other") if elsewhere else None
    await world.bob.challenge(world.ada, at, blocks=2, opponent_blocks=3, first="opponent")
    table = await Table.of(world, world.ada, world.bob, first)
    assert (table.channel.id, table.mover, first.labels) == (first.id, world.ada, [])
    assert "begins" in table.board.text


@pytest.mark.parametrize("second", ["ada", "bob"])
async def test_a_challenge_that_its_target_cannot_see_blocks_nothing(world, second):
    secret = world.server.create_text_channel("secret")
    simulator.deny(world.env, secret, world.bob.id, "view_channel")
    assert "Bob can't see this channel" in (await world.ada.challenge(world.bob, secret)).text
    pair = (world.ada, world.bob) if second == "ada" else (world.bob, world.ada)
    table = await world.table(*pair)
    assert table.game.place.parent_id == world.channel.id


async def test_the_challenge_of_someone_who_has_left_starts_no_game(world):
    challenge = await world.ada.deblockle("open")
    world.server.remove_member(world.ada.actor)
    assert "Ada has left" in (await world.bob.press(challenge, "Accept")).text
    assert (challenge.labels, await world.query("SELECT * FROM games")) == (
        ["Ping me next time"],
        [],
    )


async def test_a_game_begins_even_if_discord_cannot_say_whether_the_challenger_is_here(world):
    world.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "begins" in (await world.table()).board.text


async def test_challenging_and_cancelling_pings_once_an_hour_at_most(world):
    pings = []
    for wait in (0, 10, 10, 3600):
        await world.wait(wait)
        challenge = await world.ada.challenge(world.bob)
        pings.append(bool(challenge.pings))
        await world.ada.press(challenge, "Cancel")
    await world.ada.press(await world.ada.deblockle("forget-me"), "Erase me")
    assert (pings, (await world.ada.challenge(world.bob)).pings) == ([1, 0, 0, 1], set())
    assert (await world.cy.challenge(world.ada)).pings == {world.ada.id}


async def test_with_pings_off_a_challenge_names_its_target_without_a_mention(world):
    await world.bob.deblockle("preferences", pings=False)
    challenge = await world.ada.challenge(world.bob)
    assert (challenge.pings, challenge.text.startswith("Bob, ")) == (set(), True)


async def test_an_expired_challenge_names_whom_it_was_for(world):
    direct, to_all = await world.ada.challenge(world.bob), await world.ada.deblockle("open")
    await world.wait(DAY + 60)
    assert direct.text.startswith("**Ada**'s challenge to **Bob** had no answer")
    assert to_all.text.startswith("Nobody took up")
