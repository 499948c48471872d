"""SQLite and PostgreSQL, each behind the `Database` and the `Lease` of `bot.store.database`."""
