"""Hints in games against the computer, and the history, review and replay of finished games."""
