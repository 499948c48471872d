"""The daily puzzle, and earlier ones for practice."""
