"""The board: the message that every post becomes, and /deblockle board."""
