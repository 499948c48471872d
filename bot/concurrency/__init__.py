"""Queues, background tasks and worker processes. Nothing here knows of the game."""
