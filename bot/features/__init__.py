"""Everything beyond one game between two players, a folder each. Only the wiring imports them."""
