import codecs
import re
from pathlib import Path

import pytest
from PIL import Image

from bot.cli import main
from bot.engine.outcome import Ending, Outcome
from bot.engine.record import Record
from bot.textfiles import decode
from tests.engine.reference import DATA, POSITIONS
from tests.support.tactics import round_trip

GAME = (DATA / "game.txt").read_text(encoding="utf-8")
VERDICT = "Moves: 3, all legal\nResult: gold wins (all scored)\n"


def replay(content, capsys):
    Path("game.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    main(["replay", "game.txt"])
    return capsys.readouterr().out


SAVED_AS = {
    "as exported": GAME,
    "BOM": GAME.encode("utf-8-sig"),
    "CRLF": GAME.replace("\n", "\r\n"),
    "CR": GAME.replace("\n", "\r"),
    "UTF-16": GAME.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + GAME.encode("utf-16-be"),
    "UTF-16 without a mark": GAME.encode("utf-16-le"),
    "UTF-16 big-endian without a mark": GAME.encode("utf-16-be"),
    "Windows-1252": GAME.replace("up star", "haut étoile").encode("cp1252"),
    "blank lines and indents": "\n \n" + GAME.replace("\n", " \t\n\n\u00a0 "),
    "upper case": GAME.upper(),
    "lower case": GAME.lower(),
    "no numbers": re.sub(r"(?m)^\d\. ", "", GAME),
    "other numbers": re.sub(r"(?m)^(\d)\. ", r"\1) ", GAME),
    "typed forms": GAME.replace("c5 up x down-right", "`c5-c6-d5`").replace(
        "d5 up star", "/move d5 ↑"
    ),
    "no result": GAME.partition("Result")[0],
    "no reason": GAME.replace(" (all scored)", "."),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_game_file_is_read_as_people_save_it(content, capsys):
    assert replay(content, capsys) == VERDICT


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("c5 up x down-right", "c5 up cross up", "line 8: Tipping c5 up shows the X, not the"),
        ("c5 up x down-right", "c5 *sideways*", "line 8: I don't know the word “sideways”"),
        ("c5 up x down-right", "c5", "line 8: That could be more than one move"),
        ("1. c5 up x down-right\n", "", "line 8: Move 1 was expected"),
        ("Start: c5", "Start: d6", "line 6: d6 is a star"),
        ("Start:", "#", "line 1: There is no Start line"),
        ("Gold:", "Blue:", "line 4: This is a second Blue line"),
        ("unrated", "no-touch", "line 6: The Variants line says no-touch"),
        ("\nResult", "4. a7 down\nResult", "line 11: The game was already over"),
        ("gold wins", "blue wins", "line 12: That is not the result"),
        ("all scored", "resigned", "line 12: That is not the result"),
        ("3. d5 up star\n", "", "line 11: That is not the result that the moves give"),
        ("gold wins", "a triumph", "is not a result"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, fault, capsys):
    assert old in GAME
    with pytest.raises(SystemExit, match=re.escape(fault)):
        replay(GAME.replace(old, new), capsys)


def test_a_file_over_1_mb_is_refused(capsys):
    assert replay(GAME.encode().ljust(1_000_000), capsys) == VERDICT
    with pytest.raises(SystemExit, match="over 1 MB"):
        replay(GAME.encode().ljust(1_000_001), capsys)


def test_a_file_that_is_not_text_is_refused(capsys):
    with pytest.raises(SystemExit, match="it is not text"):
        replay(b"\x89PNG\x00\x81\x8d", capsys)


@pytest.mark.parametrize("name", ["Zoë", "José™", "Иван", "日本語", "★彡x彡★", "😀"])
def test_an_export_keeps_its_players_names(name):
    assert Record.parse(decode(GAME.replace("Player 1", name).encode())).about["gold"] == name


def test_a_draw_by_repetition_is_found_without_being_told():
    start = next(filter(round_trip, POSITIONS))
    text = str(Record(start, tuple(round_trip(start) * 2), None)).partition("Result")[0]
    assert Record.parse(text).outcome == Outcome(Ending.REPETITION)


@pytest.mark.parametrize(
    "result",
    [
        "blue wins (resigned)",
        "gold wins (timeout)",
        "draw (agreed)",
        "no result (called off)",
        "unfinished",
    ],
)
def test_a_result_that_people_brought_about_is_kept(result, capsys):
    assert replay(f"Start: b2CH/e7CL gold\nResult: {result}", capsys).endswith(f": {result}\n")


def test_a_game_file_becomes_a_gif():
    main(["replay", str(DATA / "game.txt"), "-o", "game.gif"])
    with Image.open("game.gif") as gif:
        assert gif.n_frames >= 1 + 2 * 3, "the start, then at least a tip and a hop for each move"


def test_a_game_file_takes_the_same_liberties_as_a_move():
    text = """
        **Position:** `c5TC/a7CH gold`.
        1) “c5 up: X to d5”
        **2.** a7->a6->a3
        - 3. d5 vers le haut : Étoile.
        ---
        Result: "Gold wins".
    """
    assert Record.parse(text).moves == Record.parse(GAME).moves
