"""Hints against the computer, and looking back at finished games."""
