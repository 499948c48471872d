"""A Discord bot for Deblockle."""
