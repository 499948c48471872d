"""What belongs to one member: their inbox, prompts and preferences, and being forgotten."""
