"""Hints, analysis boards and lines, and the history, review and replay of finished games."""
