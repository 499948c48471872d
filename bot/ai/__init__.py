"""The computer: its search, levels, hints, reviews and proofs. Only `best_move` is public."""

from bot.ai.levels import best_move

__all__ = ["best_move"]
