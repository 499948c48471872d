import re
from importlib.resources import files
from pathlib import Path

import discord
import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import bot
from bot.engine.errors import MoveProblem, PositionProblem, Rule
from bot.engine.outcome import Ending
from bot.engine.record import RecordProblem
from bot.features.puzzles.actions import PuzzleReason
from bot.features.study.actions.errors import StudyReason
from bot.features.tournaments.actions.errors import TournamentReason
from bot.model.rating import Unrated
from bot.play.errors import Reason
from bot.ui.interactions.commands import CommandTree, command
from bot.ui.messages.catalogue import CATALOGUES, ENGLISH, Catalogue
from tests.engine.reference import POSITIONS
from tests.engine.test_notation import ILLEGAL
from tests.support import simulator

LONE = "b2CH/e7CL gold"
every_language = pytest.mark.parametrize("language", CATALOGUES)


class Placeholders(Visitor):
    def __init__(self, node):
        self.found = set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.found.add("$" + node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.found.add(node.id.name)


def source_of(language):
    """The core's catalogue and every feature's."""
    found = sorted(files("bot").glob(f"**/locales/{language}.ftl"))
    return "\n".join(file.read_text(encoding="utf-8") for file in found)


def entries(language):
    source = source_of(language)
    body = FluentParser().parse(source).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    messages = [entry for entry in body if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages), "no key stands twice"
    return {message.id.name: Placeholders(message).found for message in messages}


@every_language
def test_a_catalogue_has_every_entry_with_the_same_placeholders(language):
    assert entries(language) == entries("en")


def test_everything_that_can_happen_has_its_sentence():
    kinds = {
        "refusal": [*Reason, *TournamentReason, *PuzzleReason, *StudyReason],
        "illegal": Rule,
        "unreadable": MoveProblem,
        "start": PositionProblem,
        "ending": Ending,
        "unrated": Unrated,
        "record": set(RecordProblem) - {RecordProblem.BAD_START, RecordProblem.BAD_MOVE},
    }
    keys = [f"{kind}-{each}" for kind, all_of_them in kinds.items() for each in all_of_them]
    assert [key for key in keys if key not in ENGLISH] == []


@every_language
def test_a_move_as_the_bot_writes_it_reads_back(language):
    say = CATALOGUES[language]
    for position in POSITIONS[:40]:
        for move in position.legal_moves():
            assert position.parse_move(say.move(move)) == move
            assert position.parse_move(say.suggestion(move)) == move
            assert ENGLISH.move(move) == str(move)


async def test_commands_and_options_have_french_names_and_descriptions(world):
    [synced] = [sent.json for sent in world.env.http_requests if sent.path.endswith("/commands")]
    parts = [each for each in synced if "description" in each]
    for part in parts:
        parts += part.get("options", [])
        assert part["description_localizations"]["fr"] != part["description"]
        assert re.fullmatch(r"[-\w]{1,32}", name := part["name_localizations"]["fr"])
        assert name == name.lower()
    # Discord refuses a name that is another's at the same level, in French or in English.
    for level in (synced, *(part.get("options", []) for part in parts)):
        names = [
            name for each in level for name in {each["name"], each["name_localizations"]["fr"]}
        ]
        assert len(set(names)) == len(names), names
    french = {part["name"]: part["name_localizations"]["fr"] for part in (*parts, *synced)}
    assert [french[name] for name in ("move", "challenge", "opponent", "Challenge")] == [
        *("coup", "défier", "adversaire", "Défier")
    ]
    [clock, *_] = [
        part["choices"] for part in parts if part["name"] == "clock" and "choices" in part
    ]
    assert clock[2]["name_localizations"] == {"fr": "1 heure"}


async def test_private_replies_follow_the_member_and_public_ones_the_server(world):
    simulator.speak(world.env, world.ada.id, "fr")
    table = await world.table(start=LONE)
    assert (await table.move("b2 haut croix droite")).text == (
        "Basculer b2 vers le haut donne le Curseur, pas la Croix. "
        "Le bloc peut glisser en a3, b1, b7 ou g3."
    )
    [choice] = await world.ada.suggestions("b2 gau", at=table.channel)
    assert "played **b2 left stop**" in (await table.move(choice["name"])).text

    await world.admin().manage("language", language="fr")
    assert "no block" in (await table.move("a1 up")).text
    board = await table.move()
    assert ("à toi de jouer" in board.text, "dessus" in board.alt_text) == (True, True)

    await world.ada.deblockle("preferences", language="en")
    assert "in a minute" in (await world.ada.deblockle("rules")).text
    await world.ada.deblockle("preferences", language="automatic")
    assert "en une minute" in (await world.ada.deblockle("rules")).text


async def test_a_server_that_is_french_in_discord_needs_no_setting(world):
    server = world.env.create_guild("Cubistes", preferred_locale="fr")
    channel = server.create_text_channel("général")
    table = await world.table(*(world.join(name, server, channel) for name in "AB"))
    assert "commence" in table.board.text


@every_language
async def test_the_longest_messages_fit_discords_limits(world, language):
    """The world's audit does the measuring."""
    admin = world.admin()
    await admin.manage("language", language=language)
    people = [world.join("*@" * 16) for _ in range(3)]
    for person in people:
        await person.deblockle("preferences", language=language, text_board=True)
    gold, blue, onlooker = people
    for _ in range(7):
        await world.table(gold, blue, blocks=1)
    table = await world.table(gold, blue, setup="rulebook", no_touch=True, clock="2 minutes")
    world.deny_bot(world.channel, "attach_files", "send_messages_in_threads")

    def last():
        return world.messages(table.channel)[-1]

    for _ in range(2):
        await table.mover.press(last(), last().labels[0])
        await table.mover.press(last(), last().labels[1])
        await table.refresh()
    await table.move()
    await world.wait(140)
    answers = [await gold.deblockle("board", at=table.channel), await gold.move("a1 up")]
    answers += [await gold.deblockle(name) for name in ("games", "rules", "forget-me", "profile")]
    answers += [await onlooker.deblockle("board"), await admin.manage("call-off", game=8)]
    assert max(len(answer.text) for answer in answers) > 1000
    assert max(len(message.text) for message in world.messages(table.channel)) > 1300


@every_language
async def test_every_rule_is_explained_without_a_gap(world, language):
    for start, text in list(ILLEGAL.values())[4:]:
        gold = world.join("Gold")
        await gold.deblockle("preferences", language=language)
        refusal = await (await world.table(gold, world.join("Blue"), start=start)).move(text)
        assert re.search(r"\. .+\.$", refusal.text)


def test_two_groups_may_have_a_command_and_an_option_of_the_same_name(monkeypatch):
    source = """
command-one = One
command-two = Two
command-one-export = Export from one
command-two-export = Export from two
option-game = Any game
option-two-export-game = A game of two's
"""
    catalogue = Catalogue("en")
    catalogue.add(source)
    for module in ("interactions.commands", "messages.languages"):
        monkeypatch.setattr(f"bot.ui.{module}.ENGLISH", catalogue)

    async def export(ctx, game: int):
        pass

    declared = [command(f"{group} export")(export) for group in ("one", "two")]
    tree = CommandTree(discord.Client(intents=discord.Intents.none()), None, declared)
    exports = [tree.get_command(group).get_command("export") for group in ("one", "two")]
    assert [(each.description, each.parameters[0].description) for each in exports] == [
        ("Export from one", "Any game"),
        ("Export from two", "A game of two's"),
    ]


@pytest.mark.parametrize(
    ("ada", "bob", "setting", "french"),
    [("fr", "fr", None, True), ("fr", "de", None, False), ("fr", "fr", "en", False)],
)
async def test_a_game_speaks_the_language_that_its_players_share(world, ada, bob, setting, french):
    simulator.speak(world.env, world.ada.id, ada)
    simulator.speak(world.env, world.bob.id, bob)
    await world.admin().manage("language", language=setting or "automatic")
    table = await world.table(clock="1 hour")
    await table.move()
    await world.restart()
    await world.wait(3000)
    said = [table.challenge, *world.messages(table.channel)]
    assert ["contre" in message.text for message in said] == [french] * 4


async def test_a_player_gets_the_board_privately_in_their_own_language(world):
    table = await world.table(start=LONE)
    await world.ada.deblockle("preferences", language="fr")
    board = await world.ada.deblockle("board", at=table.channel, private=True)
    assert (board.private, "À Ada de jouer" in board.text, bool(board.controls)) == (True,) * 3
    assert len(world.messages(table.channel)) == 1


async def test_the_text_board_is_on_every_screen_that_has_a_board(world):
    await world.ada.deblockle("preferences", text_board=True)
    game = await world.table(start=LONE)
    placing = await world.table(setup="rulebook", first="me")
    screens = [
        await game.move("b2 up"),
        await world.ada.press(placing.board, "Place the blocks"),
        await world.ada.deblockle("puzzle"),
        await world.ada.deblockle("learn"),
        await world.ada.move("d4 left"),
    ]
    assert all("whose goal is" in screen.text for screen in screens)
    assert "whose goal is" not in (await world.bob.deblockle("learn")).text


def variants(pattern):
    """Every text that a pattern can give, with a word for each placeholder."""
    texts = [""]
    for element in pattern.elements:
        inner = getattr(element, "expression", None)
        if isinstance(inner, ast.SelectExpression):
            parts = [text for variant in inner.variants for text in variants(variant.value)]
        else:
            parts = [getattr(inner or element, "value", "word")]
        texts = [text + part for text in texts for part in parts]
    return texts


@every_language
def test_the_markdown_of_every_message_is_whole(language):
    source = source_of(language)
    messages = [each for each in FluentParser().parse(source).body if hasattr(each, "value")]
    for text in (text for message in messages for text in variants(message.value)):
        for line in text.splitlines():
            assert not re.match(r"(-#|#+|-|\d\.)[\u00a0\u202f]|-#\S|#+\w", line), line
            assert not re.search(r"\]\s\(", line), line
            assert line.count("**") % 2 == line.count("`") % 2 == 0, line
            assert all(bold == bold.strip() for bold in line.split("**")[1::2]), line


def test_a_links_label_holds_only_our_own_words_and_numbers():
    texts = [file.read_text("utf-8") for file in Path(bot.__file__).parent.rglob("*.ftl")]
    labels = re.findall(r"\[([^\][]*)\]\(", "".join(texts))
    variables = {name for label in labels for name in re.findall(r"\$(\w+)", label)}
    assert variables == {"game_number", "number"}


@pytest.mark.parametrize("setting", ["automatic", "en"])
async def test_between_two_languages_the_turn_line_and_buttons_are_the_movers(world, setting):
    simulator.speak(world.env, world.bob.id, "fr")
    await world.admin().manage("language", language=setting)
    table = await world.table(first="me", clock="1 hour")
    assert ("Ada, your move" in table.board.text, "Resign" in table.board.labels) == (True, True)
    board = await table.move()
    assert ("Ada played" in board.text, "Bob, à toi de jouer" in board.text) == (True, True)
    assert board.labels[:4] == ["Essayer", "Nulle", "Reprendre", "Abandon"]
    offer = await world.ada.press(board, "Nulle")
    assert offer.labels == ["Accepter la nulle", "Refuser"]
    await world.wait(3620)
    assert {"Give more time", "Claim the win"} <= set(table.board.labels), "they are for Ada"
    assert f"<@{world.ada.id}>, your move" in (await table.move()).text
