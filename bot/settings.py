"""Configuration, from the environment and from `.env` in the working folder."""

from pathlib import Path

from pydantic import SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_SQLITE = "sqlite:///"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = f"{_SQLITE}deblockle.db"

    @field_validator("database_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        if not url.startswith(_SQLITE) or url == _SQLITE:
            raise ValueError(f"must be {_SQLITE}PATH, as in {_SQLITE}deblockle.db")
        return url

    @property
    def sqlite_path(self) -> Path:
        return Path(self.database_url.removeprefix(_SQLITE))
