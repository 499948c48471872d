"""What an organiser has entered, before the bot has settled which start they mean."""

import json
from dataclasses import asdict, dataclass, field

from bot.features.tournaments.rules.tournament import Format
from bot.model import Terms


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """A new tournament's options or, with `tournament_id`, a new start for an existing one."""

    id: int = 0
    """0 until it is stored."""
    when: str = ""
    """The start as it was typed, or empty for a tournament that waits for Start."""
    zone: str | None = None
    weekly: bool = False
    """For a new tournament, whether it repeats. For a new start, whether later weeks move too."""
    tournament_id: int = 0
    name: str = ""
    format: Format = "swiss"
    terms: Terms = field(default_factory=Terms)
    rounds: int | None = None
    minutes: int | None = None

    def dump(self) -> str:
        return json.dumps(asdict(self) | {"terms": self.terms.dump()})

    @classmethod
    def load(cls, text: str) -> "Draft":
        stored = json.loads(text)
        return cls(**stored | {"terms": Terms.load(stored["terms"])})
