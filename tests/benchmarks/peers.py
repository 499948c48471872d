"""The picture beside fentoboardimage, and move generation beside python-chess, turn about."""

import gc
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import chess
from fentoboardimage import fen_to_image, load_pieces_folder
from PIL import Image, ImageDraw

from bot.ai.tools.selfplay import rolled_start
from bot.engine import Position, position_text
from bot.engine.record import Record
from bot.ui.pictures import board_png
from tests.benchmarks.measuring import ratio_line
from tests.engine.reference import perft

ROUNDS = 9
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - began, result


def polygon_pieces(folder):
    for colour in ("white", "black"):
        (folder / colour).mkdir()
        for sides, name in enumerate(("Pawn", "Knight", "Bishop", "Rook", "Queen", "King"), 3):
            image = Image.new("RGBA", (100, 100))
            ImageDraw.Draw(image).regular_polygon((50, 50, 40), sides, fill=colour)
            image.save(folder / colour / f"{name}.png")
    return load_pieces_folder(str(folder))


def new_fen(rng):
    squares = rng.sample(chess.SQUARES, 8)
    board = chess.Board(None)
    board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, "KQRPkqrp"), strict=True)))
    return board.fen()


def new_position(rng):
    position = rolled_start(rng)
    for _ in range(6):
        position = position.play(rng.choice([m for m in position.legal_moves() if not m.scores]))
    return position


def pictures(rng):
    with TemporaryDirectory() as folder:
        pieces = polygon_pieces(Path(folder))

        def their_png(fen):
            fen_to_image(fen, 100, pieces, "#b58863", "#f0d9b5").save(BytesIO(), "PNG")

        rounds = []
        for _ in range(ROUNDS):
            times = []
            for _ in range(40):
                ours = timed(board_png, new_position(rng))[0]
                times.append((ours, timed(their_png, new_fen(rng))[0]))
            rounds.append([1000 * median(column) for column in zip(*times, strict=True)])
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"board_png {ours:.2f} ms, fentoboardimage {theirs:.2f}")
    ratio_line("  as fast", [theirs / ours for ours, theirs in rounds], "at least 3")


def their_perft(board, depth):
    if depth == 1:
        return board.legal_moves.count()
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += their_perft(board, depth - 1)
        board.pop()
    return leaves


def perft_round(starts):
    """Each side's leaves a second. They alternate, as the machine's speed drifts within a round."""
    # Otherwise the side that goes first pays for a full collection of all that was imported.
    gc.collect()
    leaves, seconds = Counter(), Counter()
    for start in starts:
        for count, position in ((perft, start), (their_perft, chess.Board(KIWIPETE))):
            began = time.process_time()
            leaves[count] += count(position, 3)
            seconds[count] += time.process_time() - began
    return [leaves[count] / seconds[count] for count in (perft, their_perft)]


def move_generation(rng):
    """Each round has a new process, so the time includes building the engine's tables.

    Imports are not timed. The starts are rolled here, as rolling one looks up its moves.
    """
    starts = [[rolled_start(rng) for _ in range(3)] for _ in range(ROUNDS)]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        rounds = list(processes.map(perft_round, starts))
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"perft, million leaves a second: {ours / 1e6:.2f}, python-chess {theirs / 1e6:.2f}")
    ratio_line("  as fast", [ours / theirs for ours, theirs in rounds], "at least 1.5")


def readers():
    """Ten times the text should take about ten times as long, whatever the text."""
    start = Position.parse("b2CH/e7CL gold")
    units = (" ", "up ", "a", "1", ",", " /", "\u0301\u0327", "b2CH,", "\n", "# x\n", "move ")

    def seconds(read, text):
        def attempt():
            position_text.read.cache_clear()
            with suppress(ValueError):
                read(text)

        return min(timed(attempt)[0] for _ in range(3))

    for name, read in (
        ("move", start.parse_move),
        ("position", Position.parse),
        ("file", Record.parse),
    ):
        growth = [
            seconds(read, "b2 " + unit * 50_000 + "!") / seconds(read, "b2 " + unit * 5000 + "!")
            for unit in units
        ]
        print(f"{name} reader: ten times the text takes at worst {max(growth):.1f} times as long")


if __name__ == "__main__":
    pictures(Random(1))
    move_generation(Random(1))
    readers()
