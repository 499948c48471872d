"""A Discord bot for Deblockle."""

__version__ = "0.2.0"
