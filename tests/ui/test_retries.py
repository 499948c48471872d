"""One request fails with 503. What it was for is done all the same: in order, and once."""

import pytest

from bot.model.clock import DAY, MINUTE
from tests.support.event import Event, command

LONE = "b2CH/e7CL gold"
ANSWER = ("POST", "/interactions/*")


@pytest.fixture(params=["running", "restarted"])
def recover(request, world):
    """Gives the bot a minute after the failure, perhaps as a new process."""

    async def recover():
        assert not world.env.backend.faults, "the request that was to fail was never made"
        if request.param == "restarted":
            await world.restart()
        await world.wait(MINUTE)

    return recover


def fail_once(world, method, path):
    world.env.inject_error(method, path, status=503)


def edit_of(message):
    return "PATCH", f"/channels/{message.channel_id}/messages/{message.id}"


async def wait_for_failure(world, seconds):
    """Stop at the failed request, which is due in about so many seconds."""
    await world.wait(seconds - 2)
    for _ in range(MINUTE):
        if world.env.backend.faults:
            await world.wait(1)


async def click(person, message, label):
    """A press that may get no answer."""
    await person.actor.click(message.handle, label=label)


async def test_an_expired_challenge_loses_its_buttons(world, recover):
    card = await world.ada.challenge(world.bob)
    fail_once(world, *edit_of(card))
    await wait_for_failure(world, DAY)
    await recover()
    assert ("It has expired" in card.text, card.labels) == (True, [])


@pytest.mark.parametrize("where", ["card", "inbox"])
@pytest.mark.parametrize(
    ("who", "label", "says"),
    [
        ("bob", "Decline", "declined"),
        ("ada", "Cancel", "cancelled"),
        ("bob", "Accept", "[**Game 1"),
    ],
)
async def test_an_answered_challenge_says_so(world, recover, where, who, label, says):
    card, person = await world.ada.challenge(world.bob), getattr(world, who)
    pressed = card if where == "card" else await person.deblockle("games")
    fail_once(world, *(ANSWER if where == "card" else edit_of(card)))
    await click(person, pressed, next(each for each in pressed.labels if each.startswith(label)))
    await recover()
    assert (says in card.text, card.labels) == (True, [])
    assert [each.id for each in world.messages() if says in each.text] == [card.id]


async def test_a_challenge_gets_its_games_result(world, recover):
    table = await world.table()
    fail_once(world, *edit_of(table.challenge))
    await table.resign(world.bob)
    await recover()
    assert "**Ada wins!**" in table.challenge.text


async def offered(world, kind):
    """Bob has asked, and Ada is to move."""
    table = await world.table(start=LONE)
    await table.move()
    await table.move()
    return table, await world.bob.deblockle(kind, at=table.channel)


@pytest.mark.parametrize("kind", ["draw", "takeback"])
async def test_a_lapsed_offer_loses_its_buttons(world, recover, kind):
    table, offer = await offered(world, kind)
    fail_once(world, *edit_of(offer))
    await table.move()
    await recover()
    assert ("the game has moved on" in offer.text, offer.labels) == (True, [])


@pytest.mark.parametrize(
    ("kind", "label", "says"),
    [
        ("draw", "Accept the draw", "Ada accepted"),
        ("draw", "Decline", "Ada declined"),
        ("takeback", "Allow it", "Ada let Bob take back"),
        ("takeback", "Decline", "Ada declined"),
    ],
)
async def test_an_answered_offer_says_how(world, recover, kind, label, says):
    _, offer = await offered(world, kind)
    fail_once(world, *ANSWER)
    await click(world.ada, offer, label)
    await recover()
    assert (says in offer.text, offer.labels) == (True, []), offer


async def test_a_thread_is_named_after_its_result(world, recover):
    table = await world.table()
    fail_once(world, "PATCH", f"/channels/{table.channel.id}")
    await table.resign(world.bob)
    await recover()
    assert table.channel.name == "Game 1: Ada beat Bob"


async def test_a_thread_is_archived(world, recover):
    table = await world.table()
    await table.resign(world.bob)
    fail_once(world, "PATCH", f"/channels/{table.channel.id}")
    await wait_for_failure(world, DAY)
    await recover()
    assert world.env.backend.get_channel(table.channel.id).thread_metadata.archived


@pytest.mark.parametrize(
    ("who", "label", "says"),
    [
        ("cy", "Join", "Joined (3): Ada, Bob and Cy"),
        ("bob", "Leave", "Joined (1): Ada"),
        ("ada", "Start", "**Round 1 of 1**"),
    ],
)
async def test_a_tournaments_card_is_brought_up_to_date(world, recover, who, label, says):
    event = await Event.open(world, "swiss", 2)
    fail_once(world, *edit_of(event.card))
    await getattr(world, who).press(event.card, label)
    await recover()
    assert [each.id for each in event.said(says)] == [event.card.id]


@pytest.mark.parametrize("failing", range(4))
async def test_a_tournaments_notices_arrive_in_order(world, recover, failing):
    event = await Event.open(world, "swiss", 6)
    steps = {
        "has begun": lambda: world.ada.press(event.card, "Start"),
        "Cy has been removed": lambda: command(world.ada, "remove", member=world.cy),
        "Bob has been removed": lambda: command(world.ada, "remove", member=world.bob),
        "set by hand": lambda: command(world.ada, "result", winner="draw", member=world.bob),
    }
    for number, step in enumerate(steps.values()):
        if number == failing:
            fail_once(world, "POST", f"/channels/{world.channel.id}/messages")
        await step()
    await recover()
    told = [words for message in world.messages() for words in steps if words in message.text]
    assert told == list(steps)


async def lose_the_answer(world, name, /, **options):
    fail_once(world, *ANSWER)
    await world.ada.actor.slash(world.channel, name, **options)


async def rows_in(world, table):
    [(count,)] = await world.query(f"SELECT COUNT(*) FROM {table}")
    return count


def told_to_try_again(world):
    said = world.messages() + world.private_messages()
    return [each for each in said if "try again" in each.text.lower()]


def boards(world):
    places = [world.channel, *world.channel.threads]
    return [message for place in places for message in world.messages(place) if message.tips]


@pytest.mark.parametrize("kind", ["challenge", "open"])
async def test_a_challenge_whose_answer_is_lost_is_posted_once(world, recover, kind):
    options = {"opponent": world.bob.actor} if kind == "challenge" else {}
    await lose_the_answer(world, f"deblockle {kind}", **options)
    await recover()
    assert [each.labels[0] for each in world.messages()] == ["Accept"]
    assert (await rows_in(world, "challenges"), told_to_try_again(world)) == (1, [])
    [card] = world.messages()
    await world.bob.press(card, "Accept")
    assert ("Game 1" in card.text, len(boards(world))) == (True, 1)


async def test_a_challenge_that_was_posted_late_still_shows_that_it_expired(world):
    await lose_the_answer(world, "deblockle challenge", opponent=world.bob.actor)
    await world.wait(DAY + MINUTE)
    assert [("It has expired" in each.text, each.labels) for each in world.messages()] == [
        (True, [])
    ]


async def test_a_game_against_the_computer_whose_answer_is_lost_begins_once(world, recover):
    await lose_the_answer(world, "deblockle computer", first="me")
    await recover()
    assert (await rows_in(world, "games"), len(boards(world))) == (1, 1)
    assert told_to_try_again(world) == []


CREATE, CUP = "deblockle-tournament create", {"name": "Cup", "format": "swiss"}


async def test_a_tournament_whose_answer_is_lost_is_posted_once(world, recover):
    await lose_the_answer(world, CREATE, **CUP)
    await recover()
    [card] = world.messages()
    await world.bob.press(card, "Join")
    assert ["Joined (1): Bob" in each.text for each in world.messages()] == [True]
    assert (await rows_in(world, "tournaments"), told_to_try_again(world)) == (1, [])


@pytest.mark.parametrize(("name", "count"), [("Cup", 1), ("Shield", 2)])
async def test_creating_again_at_once_makes_a_second_only_if_it_is_another(
    world, recover, name, count
):
    await lose_the_answer(world, CREATE, **CUP)
    await world.ada.command(CREATE, **CUP | {"name": name})
    await recover()
    cards = [each for each in world.messages() if "Join" in each.labels]
    assert (await rows_in(world, "tournaments"), len(cards)) == (count, count)
