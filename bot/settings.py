"""Configuration, from the environment and from `.env` in the working folder.

Only `Settings` is public. No message here quotes a value that could be a secret.
"""

import os
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qs, unquote, urlsplit

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.discord_token import WHERE_TOKENS_ARE, from_setting
from bot.envfile import read_env
from bot.misnamed_settings import misnamed
from bot.model import Shard
from bot.path_variables import VARIABLE, expand_file, expand_folder
from bot.store.backends.postgres_url import for_asyncpg
from bot.store.backends.sqlite_backups import Backups
from bot.store.backends.urls import POSTGRES, SQLITE, sqlite_path

__all__ = ["Settings"]

ENV_FILE = Path(".env")
DEFAULT_DATABASE = f"{SQLITE}deblockle.db"
_MOST_SHARDS = 10_000
_OFF = ("off", "none", "no", "false")
_POSTGRES_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl", "passfile")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_ignore_empty=True, extra="ignore", frozen=True, hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default=DEFAULT_DATABASE, repr=False)
    shard_count: int = Field(default=1, ge=1, le=_MOST_SHARDS)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    privacy_url: str | None = None
    support_url: str | None = None
    backup_dir: Path | None = None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,  # noqa: ARG003
        file_secret_settings: PydanticBaseSettingsSource,  # noqa: ARG003
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, InitSettingsSource(settings_cls, read_env(ENV_FILE)[0])

    @field_validator("discord_token", mode="before")
    @classmethod
    def _read_token(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        try:
            return from_setting(given) or None
        except ValueError as fault:
            raise ValueError(f"{fault} {WHERE_TOKENS_ARE}") from None

    @field_validator("database_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        url = url.strip()
        if url.startswith(SQLITE):
            url = SQLITE + expand_file(url.removeprefix(SQLITE), read_env(ENV_FILE)[0])
        return check_url(url)

    @field_validator("privacy_url", "support_url")
    @classmethod
    def _check_link(cls, given: str | None) -> str | None:
        link = given and given.strip().strip("\"'<>")
        if not link or link.lower() in _OFF:
            return None
        if not re.fullmatch(r"(?i)https?://[^\s<>]{1,500}", link):
            raise ValueError(
                "must be a web address with no space in it, such as https://example.org/page."
            )
        _refuse_variables(link.split("/")[2], *re.findall(r"\$\{\w+\}", link))
        return link

    @field_validator("backup_dir")
    @classmethod
    def _expand_folder(cls, folder: Path | None) -> Path | None:
        if not folder:
            return None
        expanded = expand_folder(str(folder), read_env(ENV_FILE)[0])
        return Path(os.path.expanduser(expanded))  # noqa: PTH111 - it never raises

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shard_ids(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        ids: list[int] = []
        for part in re.split(r"[,\s]+", re.sub(r"\s*-\s*", "-", given.strip("[] "))):
            span = re.fullmatch("([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
            if not (span and (more := range(int(span[1]), int(span[2] or span[1]) + 1))):
                raise ValueError("must be numbers or ranges, such as 0,1 or 4-7.")
            ids += more
        return ids

    @field_validator("shard_ids")
    @classmethod
    def _check_shard_ids(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        count = info.data.get("shard_count")
        if ids and count and not set(ids) <= set(range(count)):
            raise ValueError(f"must each be below SHARD_COUNT, which is {count}.")
        return sorted(set(ids)) if ids else None

    @property
    def shards(self) -> list[Shard]:
        return [Shard(id_, self.shard_count) for id_ in self.shard_ids or range(self.shard_count)]

    @property
    def makes_backups(self) -> bool:
        return not (self.backup_dir and str(self.backup_dir).lower() in _OFF)

    @property
    def backups(self) -> Backups | None:
        """A SQLite database with the folder for its daily copies, or None for PostgreSQL."""
        if not (file := sqlite_path(self.database_url)):
            return None
        chosen = self.backup_dir if self.makes_backups else None
        folder = chosen or file.resolve().parent / "backups"
        return Backups(file.resolve(), folder.resolve(), is_folder_chosen=bool(chosen))

    @property
    def secrets(self) -> list[str]:
        url = urlsplit(self.database_url if self.database_url.startswith(POSTGRES) else "")
        token = self.discord_token.get_secret_value() if self.discord_token else ""
        passwords = [url.password or "", *parse_qs(url.query).get("password", [])]
        return [secret for secret in (token, *passwords, *map(unquote, passwords)) if secret]


def check_url(url: str) -> str:
    if url.startswith(POSTGRES):
        try:
            parts = urlsplit(url)
            _ = parts.port, parse_qs(parts.query, strict_parsing=True)
            sound = url.count("@") == parts.netloc.count("@") <= 1
        except ValueError:
            sound = False
        if not sound:
            raise ValueError(
                "must look like postgresql://USER:PASSWORD@HOST:PORT/NAME. In the password, write "
                "@ as %40, / as %2F, # as %23, & as %26 and ? as %3F."
            )
        files = (file for name in _POSTGRES_FILES for file in parse_qs(parts.query).get(name, []))
        # Not the user, the password or the database's name, which may well have a $ in them.
        _refuse_variables(unquote(parts.netloc.rpartition("@")[2]), *files)
        for_asyncpg(url)
    elif not url.startswith(SQLITE) or url.removeprefix(SQLITE) in ("", ":memory:"):
        raise ValueError(f"must be {SQLITE}PATH, as in {SQLITE}deblockle.db, or postgresql://...")
    elif os.path.expanduser(url.removeprefix(SQLITE)).startswith("~"):  # noqa: PTH111
        raise ValueError("has a ~ that names no user's home. Write the whole path, or ~/PATH.")
    return url


def _refuse_variables(*texts: str) -> None:
    if found := VARIABLE.search(" ".join(texts)):
        raise ValueError(
            f"has {found[0]}, but only a SQLite path and BACKUP_DIR may have a variable in them. "
            "Write its value instead."
        )


def load(**given: Any) -> tuple[Settings, list[str]]:
    """Load the settings, using the default for each bad one, and list a sentence for each fault."""
    values, unreadable = read_env(ENV_FILE)
    faults = [
        f"Line {line} of .env sets nothing. Write NAME=value, or begin it with #."
        for line in unreadable
    ]
    wrong_names = [found for found in misnamed(values) if found[0] not in given]
    while True:
        try:
            settings = Settings(**given)
            return settings, faults + [_naming_fault(settings, *found) for found in wrong_names]
        except ValidationError as error:
            for fault in error.errors():
                name = str(fault["loc"][0])
                cause = fault.get("ctx", {}).get(
                    "error",
                    f"must be a whole number from 1 to {_MOST_SHARDS:,}. It is a count, not an id.",
                )
                faults.append(f"{name.upper()} {cause}")
                given[name] = Settings.model_fields[name].default
            if given.get("shard_count"):
                given.setdefault("shard_ids", None)


def _naming_fault(settings: Settings, setting: str, name: str, where: str) -> str:
    """Say that a setting has a wrong name, and how to mend that without losing any games."""
    fault = f"{where} has {name}, but the bot reads {setting.upper()}."
    backups = settings.backups
    if setting == "database_url" and backups and _has_been_used(backups):
        return (
            f"{fault} So far the games have been kept in {backups.database}, and under the right "
            "name that line would open a database without them. To go on with them, add the line "
            f"DATABASE_URL={DEFAULT_DATABASE} to .env. After that you can copy them elsewhere with "
            "deblockle backup or deblockle copy-database."
        )
    if setting == "backup_dir" and backups and backups.folder.is_dir():
        fault += f" So far the backups have gone to {backups.folder}."
    in_use = {
        "database_url": DEFAULT_DATABASE,
        "shard_count": settings.shard_count,
        "shard_ids": f"0-{settings.shard_count - 1}",
        "backup_dir": backups.folder if backups else "off",
    }.get(setting, "none")
    return (
        f"{fault} Rename it. If it is another program's, add the line {setting.upper()}={in_use} "
        "to .env instead."
    )


def _has_been_used(backups: Backups) -> bool:
    return backups.database.exists() or any(backups.folder.glob(f"{backups.database.stem}-*.db"))
