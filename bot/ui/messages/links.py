"""The addresses that the bot gives out."""

from dataclasses import dataclass


@dataclass(slots=True)
class Links:
    privacy: str | None
    support: str | None
    invite: str = ""
    install: str | None = None
    """These two are known from login. This one adds the app to an account, if that is allowed."""
