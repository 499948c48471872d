"""The manual's examples run, and its lists match the product."""

import doctest
import re
import shlex
import shutil
from datetime import date

import pytest

from bot.cli import main
from bot.engine import Position
from bot.engine.words import is_filler, split
from bot.settings import Settings
from bot.store.schema import TABLES
from tests.engine.reference import DATA
from tests.support.fake_discord import ROOT, TOKEN

PAGES = {page.name: page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXT = {name: page.read_text(encoding="utf-8") for name, page in PAGES.items()}


def section(page, heading):
    return re.search(rf"(?ms)^## {heading}\n(.*?)(?=^## |\Z)", TEXT[page])[1]


def first_column(text):
    return re.findall(r"(?m)^\| `([^`]+)`", text)


async def test_the_lists_of_commands_and_options_match_the_tree(world):
    commands = {f"/{each.qualified_name}": each for each in world.bot.tree.walk_commands()}
    leaves = {name for name, each in commands.items() if not hasattr(each, "commands")}
    assert (
        set(first_column(section("playing.md", "Commands") + section("tournaments.md", "Commands")))
        == leaves
    )
    mentioned = set(re.findall(r"`(/deblockle(?:-[a-z]+)? [a-z-]+)", "".join(TEXT.values())))
    assert mentioned <= leaves
    options = [option.name for option in commands["/deblockle open"].parameters]
    assert first_column(section("playing.md", "Challenges")) == options


def test_the_privacy_page_names_every_table():
    assert [table for table in TABLES if f"`{table}`" not in TEXT["privacy.md"]] == []


def test_the_typed_moves_and_words_read_as_promised():
    moves = section("rules.md", "Moves")
    position = Position.parse(re.search("From `(.+?)`", moves)[1])
    assert {position.parse_move(text).compact for text in first_column(moves)} == {"b2b3g3"}
    assert all(map(is_filler, split(re.search(r"Ignored \|.*?`(.+?)`", moves)[1])))


def test_the_python_examples_run():
    code = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", TEXT["architecture.md"]))
    example = doctest.DocTestParser().get_doctest(code, {}, "architecture.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 5) == (0, True)


def test_the_game_file_is_the_one_that_the_tests_replay():
    assert (DATA / "game.txt").read_text() in TEXT["game-files.md"]


@pytest.mark.parametrize("line", first_column(section("hosting.md", "Commands")))
def test_the_commands_that_end_by_themselves_run(line, monkeypatch, request):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    shutil.copy(DATA / "format-1.db", "deblockle.db")
    shutil.copy(DATA / "game.txt", "game.txt")
    _, *arguments = shlex.split(line)
    if arguments[0] == "copy-database":
        arguments[-1] = request.getfixturevalue("postgres_url")
    if arguments[0] == "restore":
        Settings().backups.make_daily_copy(date(2026, 1, 1))
    if arguments[0] in ("setup", "run", "demo", "status", "--version"):
        with pytest.raises(SystemExit, match="0"):
            main([*arguments, "--help"])
    else:
        main(arguments)


def test_ci_runs_the_readmes_test_command():
    command = re.search(r"(?m)^(.+?) +# the tests$", TEXT["README.md"])[1]
    assert (ROOT / ".ci/run").read_text().endswith(f" {command}\n")


def test_every_link_and_path_leads_somewhere():
    for name, text in TEXT.items():
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = PAGES[name].parent / file if file else PAGES[name]
            assert target.exists(), (name, file)
            headings = re.findall("(?m)^#+ (.+)", target.read_text(encoding="utf-8"))
            assert not anchor or anchor in [h.lower().replace(" ", "-") for h in headings], anchor
        for path in re.findall(r"`((?:bot|tests|renderer)/[\w/.]*)`", text):
            assert (ROOT / path).exists(), (name, path)
