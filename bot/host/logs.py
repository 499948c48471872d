"""One line an event, with no secret and no player's text in it."""

import logging
import sqlite3
import traceback
from collections.abc import Sequence
from pathlib import Path

from bot.store.database import StoreError

# Their messages name code, files and the database's state, and never quote a value.
_QUOTE_NO_VALUE = (
    *(ArithmeticError, AttributeError, ImportError, IndexError, NameError, OSError),
    *(RecursionError, sqlite3.Error, StoreError, TypeError),
)


def start_logging(level: int, secrets: Sequence[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine(secrets))
    logging.basicConfig(level=level, handlers=[handler])


class OneLine(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = " ".join(super().format(record).split())
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return line

    def formatException(self, ei: tuple[object, BaseException | None, object]) -> str:  # noqa: N802
        """An error's kind, its place, and its message if that cannot be quoting a player."""
        told, error = [], ei[1]
        while error:
            frames = reversed(traceback.extract_tb(error.__traceback__))
            places = (f"{'/'.join(Path(at.filename).parts[-2:])}:{at.lineno}" for at in frames)
            kind = type(error).__name__
            what = f"{kind}: {error}" if str(error) and _is_impersonal(error) else kind
            told.append(f"{what} at {' < '.join(places)}")
            error = error.__cause__
        return f"[{', caused by '.join(told)}]"


def _is_impersonal(error: BaseException) -> bool:
    """Of a kind that quotes no value, or in the very words of the code that raised it."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    literals = frames[-1].f_code.co_consts if frames else ()
    return isinstance(error, _QUOTE_NO_VALUE) or all(part in literals for part in error.args)
