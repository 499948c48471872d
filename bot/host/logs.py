"""One line an event, with no secret and no player's text in it."""

import logging
import traceback
from collections.abc import Sequence
from pathlib import Path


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
        """An error's kind and place. Its text is left out, as it may quote a player."""
        told, error = [], ei[1]
        while error:
            frames = reversed(traceback.extract_tb(error.__traceback__))
            places = (f"{'/'.join(Path(at.filename).parts[-2:])}:{at.lineno}" for at in frames)
            told.append(f"{type(error).__name__} at {' < '.join(places)}")
            error = error.__cause__
        return f"[{', caused by '.join(told)}]"
