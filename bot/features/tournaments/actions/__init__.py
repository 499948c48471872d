"""Tournaments: making one, entering it, running it, and the organiser's say."""
