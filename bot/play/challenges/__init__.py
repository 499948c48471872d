"""Making a challenge and answering it."""
