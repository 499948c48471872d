"""The tournaments' SQL, in a module for each table."""

from bot.features.tournaments.queries import drafts, entrants, pairings, roles, tournaments
from bot.store.erasure import Batch

TABLES = [
    Batch("tournaments", "number", 5),
    Batch("tournament_roles", "of_id, role, user_id"),
    Batch("tournament_drafts", "user_id"),
]
