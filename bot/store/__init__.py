"""The core's SQL, a module for each table. Every query runs in a session that its caller opens."""

from bot.store import (
    blocked_members,
    careers,
    challenges,
    clocks,
    erasure,
    games,
    heartbeats,
    members,
    moves,
    offers,
    outbox,
    preferences,
    prompts,
    requests,
    schedule,
    servers,
    standings,
    upgrade_copies,
    volunteers,
)
