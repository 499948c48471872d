"""What a message is made of, and how sending one can fail."""
