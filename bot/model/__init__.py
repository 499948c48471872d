"""Frozen data and pure rules. Nothing here reads, writes or knows the time."""
