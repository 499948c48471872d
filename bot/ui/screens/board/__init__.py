"""A game's board message: building it, sending it, and the commands that show it again."""
