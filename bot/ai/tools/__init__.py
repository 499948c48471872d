"""Self-play, and the programs that rebuild the data in `bot/ai/data`. The bot runs none."""
