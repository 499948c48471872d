"""Sends queued messages and edits to Discord, within its rate limits."""
