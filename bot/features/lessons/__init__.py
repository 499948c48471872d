"""Teaching the game: a one-screen summary of the rules, and interactive lessons."""
