"""Owed posts to their channels, and edits to old messages, within Discord's rate limits."""
