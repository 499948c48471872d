"""What happens in a game, from its start to its result."""
