"""Rating games, and the leaderboard and profiles that show the ratings."""
