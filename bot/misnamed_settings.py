"""Finds names that were probably meant for a setting, such as DATABASE_URI for DATABASE_URL."""

import os
import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

# One wrong, missing or swapped letter is above this. DATABASE_USER is below it.
_LEAST_SIMILARITY = 0.885
_LINK = "(url|uri|link|page)"
# For each setting, its other names without underscores, and then `=` and what the value must be.
_SYNONYMS = {
    "database_url": (
        "(database|db|sqlite3?|postgres(ql)?)(db)?(ur[il]|dsn|path|file(name)?|location)?"
        r"=(sqlite:.*|postgres(ql)?://.*|.*\.(db|sqlite3?))"
    ),
    "shard_count": r"(shards|(num(berof)?|total)shards|shards?(num(ber)?|total))=\d+",
    "shard_ids": r"(shard|shardlist|shardrange)=[\d\[].*|shards=.*\d[ ,-]+\d.*",
    "privacy_url": f"privacy(policy)?{_LINK}?=.*https?:.*",
    "support_url": f"support(server|invite)?{_LINK}?=.*https?:.*",
    "backup_dir": r"backups?((directory|folders?|paths?|location)=.*|=(off|none|.*[/\\].*))",
}


def misnamed(env_file: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    """Yield (setting, wrong name, source) for each unset setting that is given a wrong name.

    Once a setting has a value, a name like it is taken to be another program's.
    """
    environment = {name.lower(): value for name, value in os.environ.items() if value}
    for setting, synonyms in _SYNONYMS.items():
        if setting in environment or setting in env_file:
            continue
        for name, value in env_file.items():
            is_synonym = re.fullmatch(synonyms, f"{_letters(name)}={value}", re.IGNORECASE)
            if is_synonym or _is_misspelt(name, setting):
                yield setting, name.upper(), ".env"
        # Every program shares the environment, so a mere synonym there proves nothing.
        for name in environment:
            if _is_misspelt(name, setting):
                yield setting, name.upper(), "The environment"


def _is_misspelt(name: str, setting: str) -> bool:
    return SequenceMatcher(None, _letters(name), _letters(setting)).ratio() >= _LEAST_SIMILARITY


def _letters(name: str) -> str:
    return re.sub(r"^(deblockle|discord|bot)[\W_]|[\W_]", "", name)
