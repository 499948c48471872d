"""The addresses that the bot gives out."""

from dataclasses import dataclass


@dataclass(slots=True)
class Links:
    privacy: str | None
    support: str | None
    invite: str = ""
    """Known from login."""
