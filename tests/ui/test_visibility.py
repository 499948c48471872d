"""Who may see a game or a tournament: its players, and those who can see its place.

Ada and Bob play. Cy can see the place and Dee cannot. Everyone asks from the public channel.
"""

import re

import discord
import pytest

from bot.model.clock import DAY
from tests.support import simulator
from tests.support.event import Event, command
from tests.support.outside import Outside

PRIVATE = [
    "private channel",
    "private thread",
    "archived private thread",
    "archived private thread, restarted",
]
PUBLIC = ["public thread", "archived public thread", "archived public thread, restarted"]
# A player whom no question names, the tournaments' names, and the games' starts.
SECRETS = re.compile("Bob|Secret|d5XT|e7CL")


class Place:
    def __init__(self, world, kind):
        self.world, self.kind, self.dee = world, kind, world.join("Dee")
        backend = world.env.backend
        insiders = [simulator.bot_as_member(world.env, world.server)]
        insiders += [each.actor for each in world.members]
        if kind == "private channel":
            overwrites = dict.fromkeys(insiders, discord.PermissionOverwrite(view_channel=True))
            overwrites[world.server.default_role] = discord.PermissionOverwrite(view_channel=False)
            self.channel = world.server.create_text_channel("staff", overwrites=overwrites)
            return
        type_ = discord.ChannelType["private_thread" if kind in PRIVATE else "public_thread"]
        thread = backend.create_thread(world.channel.id, "staff", world.cy.id, type=type_.value)
        for each in insiders:
            backend.add_thread_member(thread.id, each.id)
        self.channel = simulator.channel_handle(world.env, world.server, thread.id)

    async def leave_idle(self):
        """Archive it and restart the bot, if its kind says so."""
        world = self.world
        if "archived" in self.kind:
            await archive(world, self.channel)
        if "restarted" in self.kind:
            await world.restart()
        assert (world.bot.get_channel(self.channel.id) is None) == ("archived" in self.kind)

    async def shut_out(self, person):
        if self.channel.is_thread:
            self.world.env.backend.remove_thread_member(self.channel.id, person.id)
        else:
            simulator.deny(self.world.env, self.channel, person.id, "view_channel")
        await self.world.env.settle()


async def archive(world, thread):
    """Discord leaves an archived thread out of what it tells a bot that connects."""
    simulator.set_thread(world.env, thread, archived=True)
    world.env.backend.get_guild(world.server.id).thread_ids.remove(thread.id)
    await world.env.settle()


def ask(name, /, **options):
    return lambda person: person.command(name, **options)


def press(custom_id):
    async def forge(person):
        await person.forge(await person.deblockle("help"), custom_id)

    return forge


async def suggest_tournaments(person):
    name = "deblockle-tournament standings"
    return str(await person.actor.autocomplete(person.channel, name, "tournament", ""))


async def revealing(person, questions):
    """The questions to which the member gets a name, a position or a file."""
    world, found = person.world, []
    for name, question in questions.items():
        earlier = {each.id for each in simulator.messages(world.env, world.channel)}
        answer = await question(person)
        new = [m for m in simulator.messages(world.env, world.channel) if m.id not in earlier]
        said = [answer] if isinstance(answer, str) else [f"{m.text} {m.labels}" for m in new]
        assert said, name
        if SECRETS.search(" ".join(said)) or any(each.file for each in new):
            found.append(name)
    return found


async def finished_game(world, place):
    table = await world.table(at=place.channel, start="d5XT/d3CS gold")
    await table.move("d5 right slide left")
    await world.ada.press(await table.move("d3 down star"), "Review")
    id_ = table.game.id
    controls = (
        *(f"{name}:{id_}" for name in ("review", "overview", "replay")),
        *(f"{name}:{id_}" for name in ("share_review", "share_replay")),
        *(f"{name}:{id_}:1" for name in ("share_position", "view_better", "retry", "retry_answer")),
        f"view:{id_}:1:0",
        f"history:{world.ada.id}:1",
        f"play_from:{id_}:0",
    )
    return {
        "board": ask("deblockle board", game=1),
        "export": ask("deblockle export", game=1),
        "history": ask("deblockle history", member=world.ada),
    } | {f"{each.partition(':')[0]} button": press(each) for each in controls}


async def running_game(world, place):
    table = await world.table(at=place.channel, start="b2CH/e7CL blue")
    return {
        "board": ask("deblockle board", game=1, private=True),
        "export": ask("deblockle export", game=1),
        "inbox": ask("deblockle games"),
        "refresh button": press(f"refresh:{table.game.id}"),
    }


async def running_tournament(world, place):
    await Event.start(world, "swiss", 2, name="Secret", at=place.channel)
    [(id_,)] = await world.query("SELECT id FROM tournaments")
    return {
        "standings by number": ask("deblockle-tournament standings", tournament="1"),
        "standings by name": ask("deblockle-tournament standings", tournament="secret"),
        "export": ask("deblockle-tournament export", tournament="1"),
        "its game": ask("deblockle board", game=1, private=True),
        "autocomplete": suggest_tournaments,
        "list": press("tournaments"),
        "standings button": press(f"tournament_standings:{id_}:1"),
        "pairings button": press(f"tournament_pairings:{id_}:1"),
    }


async def trophy(world, place):
    event = await Event.start(world, "knockout", 2, name="Secret", at=place.channel)
    [table] = await event.tables()
    await table.lose(world.bob)
    await world.wait(30)
    return {"profile": ask("deblockle profile", player=world.ada)}


SCENES = pytest.mark.parametrize("scene", [finished_game, running_game, running_tournament, trophy])


async def staged(world, kind, scene):
    """The place, and the questions that would show what happened there."""
    place = Place(world, kind)
    questions = await scene(world, place)
    await place.leave_idle()
    return place, questions


@SCENES
@pytest.mark.parametrize("kind", PRIVATE)
async def test_an_outsider_gets_no_name_position_or_file(world, kind, scene):
    place, questions = await staged(world, kind, scene)
    assert await revealing(place.dee, questions) == []


@SCENES
async def test_whoever_can_see_a_private_channel_sees_its_games_from_anywhere(world, scene):
    _, questions = await staged(world, "private channel", scene)
    # Sharing would show it to those who cannot see the channel, which only a player may choose.
    assert await revealing(world.cy, questions) == [q for q in questions if "share" not in q]


@SCENES
@pytest.mark.parametrize("kind", [PRIVATE[0], PRIVATE[-1]])
async def test_a_player_sees_their_own_even_when_shut_out_of_its_place(world, kind, scene):
    place, questions = await staged(world, kind, scene)
    await place.shut_out(world.ada)
    assert await revealing(world.ada, questions) == list(questions)


@SCENES
@pytest.mark.parametrize("kind", [PUBLIC[0], PUBLIC[-1]])
async def test_what_is_in_a_public_thread_is_for_everyone(world, kind, scene):
    place, questions = await staged(world, kind, scene)
    assert await revealing(place.dee, questions) == list(questions)


@pytest.mark.parametrize("is_public", [True, False], ids=["public", "private"])
async def test_a_thread_that_the_bot_archived_is_as_visible_as_its_channel(world, is_public):
    place = Place(world, "private channel")
    if is_public:
        place.channel = world.channel
    questions = await finished_game(world, place)
    [thread] = place.channel.threads
    await world.wait(DAY + 60)
    assert world.bot.get_channel(thread.id) is None
    await archive(world, thread)
    await world.restart()
    assert await revealing(place.dee, questions) == (list(questions) if is_public else [])


@pytest.mark.parametrize("threads", [1, 2])
async def test_a_command_that_names_no_game_finds_none_in_the_private_threads_below(world, threads):
    places = [Place(world, "private thread") for _ in range(threads)]
    for place, opponent in zip(places, (world.ada, world.cy), strict=False):
        await world.table(world.bob, opponent, at=place.channel)
    questions = {name: ask(f"deblockle {name}") for name in ("board", "export")}
    assert await revealing(places[0].dee, questions) == []


@pytest.mark.parametrize("kind", PRIVATE)
async def test_an_outsider_can_neither_join_a_tournament_nor_learn_its_name_by_trying(world, kind):
    place = Place(world, kind)
    await Event.open(world, "swiss", 2, name="Secret", at=place.channel)
    await place.leave_idle()
    [(id_,)] = await world.query("SELECT id FROM tournaments")
    verbs = ("start", "cancel", "withdraw", "standings", "export")
    questions = {
        **{verb: ask(f"deblockle-tournament {verb}") for verb in verbs},
        **{f"{verb} 1": ask(f"deblockle-tournament {verb}", tournament="1") for verb in verbs},
        **{f"{verb} button": press(f"tournament_{verb}:{id_}") for verb in ("leave", "join")},
    }
    assert await revealing(place.dee, questions) == []
    assert await world.query("SELECT COUNT(*) FROM entrants") == [(2,)]


@pytest.mark.parametrize("kind", PRIVATE[:2])
async def test_a_history_lists_the_games_that_the_asker_may_see(world, kind):
    place = Place(world, kind)
    await (await world.table(world.ada, world.cy)).lose(world.cy)
    for _ in range(9):
        await (await world.table(at=place.channel, rated=False)).resign(world.bob)
        await world.wait(15)
    page = await place.dee.deblockle("history", member=world.ada)
    assert ("against Cy" in page.text, "Bob" in page.text, page.labels) == (True, False, ["Game 1"])


@pytest.mark.parametrize("kind", PRIVATE + PUBLIC)
async def test_the_digest_names_only_what_is_public(world, kind):
    place = Place(world, kind)
    await world.admin().manage("club")
    await (await world.table(at=place.channel, rated=False)).lose(world.bob)
    await command(world.ada, "create", at=place.channel, name="Secret", format="swiss")
    await command(world.ada, "create", name="Open", format="swiss")
    await place.leave_idle()
    await world.wait(5 * DAY)
    [digest] = [message for message in world.messages() if "The week" in message.text]
    assert "**Open**" in digest.text
    assert set(SECRETS.findall(digest.text)) == ({"Bob", "Secret"} if kind in PUBLIC else set())


async def two_first_games(world, second, *, finished):
    """Ada in the bot's DM. She has two games 1 against Bob, whose blocks are on e7 and a7."""
    if second == "dm":
        others = Outside(world, "dm", world.ada, world.bob).people
    else:
        server = world.env.create_guild("Elsewhere")
        channel = server.create_text_channel("general")
        others = [world.join("", server, channel, p.actor.user) for p in (world.ada, world.bob)]
    for (ada, bob), square in (((world.ada, world.bob), "e7"), (others, "a7")):
        await bob.press(await ada.challenge(bob, start=f"b2CH/{square}CL gold"), "Accept")
        if finished:
            await ada.press(await ada.deblockle("resign"), "Resign")
    assert await world.query("SELECT number FROM games") == [(1,), (1,)]
    return Outside(world, "bot dm", world.ada).people[0]


def blue_block(message):
    is_text = message.file_name.endswith(".txt")
    return re.search(r"\b[ea]7", message.file.decode() if is_text else message.alt_text)[0]


@pytest.mark.parametrize("second", ["dm", "server"])
@pytest.mark.parametrize("finished", [False, True], ids=["running", "finished"])
@pytest.mark.parametrize("name", ["board", "export"])
async def test_from_a_dm_two_games_of_one_number_get_a_button_each(world, name, finished, second):
    ada, shown = await two_first_games(world, second, finished=finished), []
    for choice in range(2):
        question = await ada.deblockle(name, game=1)
        assert question.file is None, "one was picked in silence"
        assert len(question.labels) == len(set(question.labels)) == 2
        answer = await ada.press(question, question.labels[choice])
        assert answer.file_name.endswith(".txt" if name == "export" else ".png")
        shown.append(blue_block(answer))
    assert sorted(shown) == ["a7", "e7"]


@pytest.mark.parametrize("second", ["dm", "server"])
async def test_from_a_dm_the_history_tells_two_games_of_one_number_apart(world, second):
    ada = await two_first_games(world, second, finished=True)
    history = await ada.deblockle("history")
    assert len(history.labels) == len(set(history.labels)) == 2
    viewers = [await ada.press(history, label) for label in history.labels]
    starts = [await ada.press(viewer, "⏮") for viewer in viewers]
    assert sorted(map(blue_block, starts)) == ["a7", "e7"]
