"""Whatever they are given, the readers raise only their own errors."""

import os
from random import Random

import pytest

from bot.engine import MoveError, Position
from bot.engine.errors import PositionError
from bot.engine.position_text import read_squares
from bot.engine.record import Record, RecordError
from bot.textfiles import decode
from bot.ui.messages.catalogue import ENGLISH
from bot.ui.messages.refusals import explain, explain_plainly
from tests.engine.reference import DATA, POSITIONS

ROUNDS = 100_000 if os.environ.get("SOAK") else 1500
ODD = "\x00\r\n\t /,-:#.`\\@*<é²ſİ٣\ufeff\u202e\u0301\ud800\U0001f600" + "abg17CHXgoldblue"


def mangle(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice([0, 1, 1, 2, 8]))
        extra = rng.choice(
            ["", rng.choice(ODD), text[start:end] * 3, chr(rng.randrange(0x11000)), "9" * 30]
        )
        text = text[:start] + extra + text[end:]
    return text


def fuzz(read, seeds, own_error, tell):
    rng, refused = Random(1), 0
    for _ in range(ROUNDS):
        try:
            read(mangle(rng.choice(seeds), rng))
        except own_error as error:
            assert 0 < len(tell(error)) < 2000  # noqa: PT017
            refused += 1
    assert 0 < refused < ROUNDS


def in_discord(error):
    return explain(ENGLISH, error).text


@pytest.mark.parametrize("read", [Position.parse, read_squares])
def test_positions(read):
    fuzz(read, [*map(str, POSITIONS[:5]), "a1,b1/f7,g7"], PositionError, in_discord)


def test_moves():
    position = POSITIONS[1]
    fuzz(position.parse_move, list(map(str, position.legal_moves())), MoveError, in_discord)


def test_game_files():
    game = (DATA / "game.txt").read_text()
    fuzz(Record.parse, [game], RecordError, lambda error: explain_plainly(ENGLISH, error))


def test_any_bytes_decode():
    rng = Random(1)
    for _ in range(ROUNDS):
        data = rng.choice([b"", b"\xff\xfe", b"\xfe\xff", b"\0"]) + rng.randbytes(rng.randint(0, 9))
        with pytest.raises((RecordError, OSError)):
            Record.parse(decode(data))
