"""Tournaments that the bot runs automatically: arena, Swiss, round-robin and knockout."""
