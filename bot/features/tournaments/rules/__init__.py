"""Tournaments: their data, the scoring, and a file of pairing rules for each format."""
