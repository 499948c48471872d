"""Lessons, hints, reviews and puzzles."""
