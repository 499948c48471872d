"""The scheduler, and the core's jobs for it."""
