"""What the bot says, built from stored facts. Nothing here sends anything."""
