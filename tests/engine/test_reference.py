import pytest

from bot.engine import AmbiguousMoveError, IllegalMoveError, Position, UnreadableMoveError
from tests.engine.reference import LEGAL_MOVES, perft, table

REFUSALS = {
    "unreadable": UnreadableMoveError,
    "illegal": IllegalMoveError,
    "ambiguous": AmbiguousMoveError,
}


def test_legal_moves_and_the_positions_after_them():
    assert len(LEGAL_MOVES) == 300
    for row in LEGAL_MOVES:
        position = Position.parse(row["position"])
        assert str(position) == row["position"]
        assert sorted(move.compact for move in position.legal_moves()) == row["moves"].split()
        for compact, after in row["after"].items():
            assert str(position.play(position.parse_move(compact))) == after


@pytest.mark.parametrize("row", table("perft.tsv"), ids=lambda row: row["position"])
def test_perft(row):
    position = Position.parse(row["position"])
    assert [perft(position, depth) for depth in (1, 2, 3)] == [int(row[d]) for d in "123"]


@pytest.mark.parametrize("row", table("typed_moves.tsv"), ids=lambda row: row["typed"])
def test_typed_moves(row):
    position = Position.parse(row["position"])
    if row["expected"] in REFUSALS:
        with pytest.raises(REFUSALS[row["expected"]]):
            position.parse_move(row["typed"])
    else:
        assert position.parse_move(row["typed"]).compact == row["expected"]
