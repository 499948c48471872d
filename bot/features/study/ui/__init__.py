"""Finished games: the list of them, the viewer, retrying mistakes, and sharing."""
