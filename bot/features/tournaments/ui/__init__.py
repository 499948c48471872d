"""/deblockle-tournament: its commands, its card and buttons, its notices and its picture."""
