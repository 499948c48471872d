import logging
import re

import pytest

from bot.engine.errors import MoveProblem, Rule
from tests.engine.test_notation import ILLEGAL, UNREADABLE

LONE = "b2CH/e7CL gold"


async def test_every_rule_has_its_own_private_sentence_and_changes_nothing(world):
    sentences = set()
    rules = [rule for rule in Rule if rule is not Rule.GAME_OVER]
    for rule in rules:
        start, text = ILLEGAL[rule]
        start = "a1CH,a2CH,g1CH/b1CL gold" if rule is Rule.BLOCK_STUCK else start
        gold, blue = world.join(f"Gold{rule}"[:30]), world.join("Blue")
        table = await world.table(gold, blue, start=start)
        before = await world.dump()
        refusal = await table.move(text)
        assert refusal.private
        assert await world.dump() == before
        assert re.search(r"[.] .*(can|stays)", refusal.text), "it says what to do instead"
        sentences.add(re.sub(r"[a-g][1-7]", "", refusal.text.split(". ")[0]))
    assert len(sentences) == len(rules)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (
            "b2 up cross right",
            "Tipping b2 up shows the Slider, not the Cross. It can slide to a3, b1, b7 or g3.",
        ),
        (
            "b2 right",
            "Tipping b2 right shows the Star, and the Star may only come up on your goal. "
            "b2 can tip up, down or left.",
        ),
        ("c3 up", "There is no block on c3. You can move b2."),
    ],
)
async def test_a_refusal_teaches(world, text, refusal):
    table = await world.table(start=LONE)
    assert (await table.move(text)).text == refusal


async def test_each_kind_of_unreadable_text_has_its_own_sentence(world):
    table = await world.table(start=LONE)
    # One typo from a square of Gold's, it would be offered that block's moves instead.
    texts = UNREADABLE | {MoveProblem.NO_SUCH_SQUARE: "h9 up"}
    refusals = [await table.move(texts[flaw]) for flaw in MoveProblem]
    assert all(refusal.private and "b2 up slide right" in refusal.text for refusal in refusals)
    assert len({refusal.text for refusal in refusals}) == len(MoveProblem)


async def test_out_of_turn_and_no_game(world):
    assert "no game running" in (await world.ada.move("b2 up")).text
    table = await world.table(start=LONE)
    refusal = await world.bob.move("e7 down", at=table.channel)
    assert refusal.private
    assert "Ada is to move" in refusal.text
    assert "no game running" in (await world.cy.move("b2 left", at=table.channel)).text


@pytest.mark.parametrize(
    "text", ["@everyone", "**b2**@everyone", "'; DROP TABLE games; --", "x" * 190]
)
async def test_what_is_typed_stays_text(world, text):
    table = await world.table(start=LONE)
    refusal = await table.move(text)
    assert (refusal.private, refusal.pings) == (True, set())
    assert not re.search(r"@everyone|(?<!\\)\*|x{50}", refusal.text)
    assert not (await table.move("b2 left")).private


@pytest.mark.parametrize(
    "custom_id",
    ["", "nonsense", "accept", "accept:1", "accept:1:2", "accept:-1", "accept:" + "9" * 19],
)
async def test_a_forged_control_is_answered_and_changes_nothing(world, custom_id):
    challenge = await world.ada.challenge(world.bob)
    before = await world.dump()
    assert "no longer works" in (await world.bob.forge(challenge, custom_id)).text
    assert await world.dump() == before


async def test_a_bug_gets_an_apology_whose_reference_is_in_the_log(world, monkeypatch, caplog):
    table = await world.table(start=LONE)
    monkeypatch.setattr("bot.store.outbox.add", None)
    apology = await table.move("b2 left")
    [reference] = re.findall("`(.+)`", apology.text)
    [record] = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert apology.private
    assert reference in record.getMessage()
    assert table.game.move_count == 0
    assert await world.query("SELECT * FROM moves") == []
    caplog.clear()


@pytest.mark.parametrize("number", ["their game", 0, 2**63 - 1])
async def test_no_control_reaches_into_another_server_or_chokes_on_its_numbers(world, number):
    table = await world.table(start=LONE)
    server = world.env.create_guild("Elsewhere")
    ada_there = world.join("", server, server.create_text_channel("x"), world.ada.actor.user)
    message, before = await ada_there.deblockle("learn"), await world.dump()
    for action, control in world.bot.router.controls.items():
        if count := control.number_count:
            first = table.game.id if number == "their game" else number
            numbers = [first, *[0 if number == "their game" else number] * (count - 1)]
            answer = await ada_there.forge(message, ":".join([action, *map(str, numbers)]))
            assert answer.private
            assert not re.search(f"Bob|{world.server.id}", answer.text), action
    assert await world.dump() == before
