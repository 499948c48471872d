"""Sets up the log: one line for each event, with no secret and no member's text in it."""

import logging
import sqlite3
import traceback
from collections.abc import Sequence
from pathlib import Path

from bot.host.hints import as_typed_here
from bot.store.database import StoreError

# These errors' messages name code, files or the database's state, never what a member typed.
_SAFE_TO_QUOTE = (
    *(ArithmeticError, AttributeError, ImportError, IndexError, NameError, OSError),
    *(RecursionError, sqlite3.Error, StoreError, TypeError),
)


def start_logging(level: int, secrets: Sequence[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLineFormatter(secrets))
    logging.basicConfig(level=level, handlers=[handler])


class OneLineFormatter(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = " ".join(super().format(record).split())
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return as_typed_here(line)

    def formatException(self, ei: tuple[object, BaseException | None, object]) -> str:  # noqa: N802
        """Give each chained error's type and stack, and its message if that is safe to quote."""
        parts, error = [], ei[1]
        while error:
            frames = reversed(traceback.extract_tb(error.__traceback__))
            places = (f"{'/'.join(Path(at.filename).parts[-2:])}:{at.lineno}" for at in frames)
            kind = type(error).__name__
            what = f"{kind}: {error}" if str(error) and isinstance(error, _SAFE_TO_QUOTE) else kind
            parts.append(f"{what} at {' < '.join(places)}")
            error = error.__cause__
        return f"[{', caused by '.join(parts)}]"
