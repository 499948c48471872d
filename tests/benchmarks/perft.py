"""Checks the engine against the reference move counts at the depths too slow for the tests."""

import sys
import time

from bot.engine import Position
from tests.engine.reference import perft, table


def main():
    leaves, began = 0, time.perf_counter()
    for row in table("perft.tsv"):
        for depth in (4, 5):
            counted = perft(Position.parse(row["position"]), depth)
            if counted != int(row[str(depth)]):
                sys.exit(f"{row['position']} depth {depth}: {counted}, not {row[str(depth)]}")
            leaves += counted
    rate = leaves / (time.perf_counter() - began)
    print(f"perft agrees to depth 5: {leaves:,} leaves at {rate / 1e6:.2f} million a second")


if __name__ == "__main__":
    main()
