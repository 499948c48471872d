"""Arenas, Swisses, round-robins and knockouts that run themselves."""
