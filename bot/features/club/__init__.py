"""A server's club channel, which gets the day's puzzle and a weekly digest."""
