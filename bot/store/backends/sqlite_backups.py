"""The daily copies of a SQLite file, and the expiry of every copy that the bot makes."""

import re
from contextlib import suppress
from datetime import date
from glob import escape
from pathlib import Path
from typing import NamedTuple

from bot.model import DAY
from bot.store.backends import sqlite_copies, sqlite_files
from bot.store.database import DAYS_TO_KEEP_COPIES, StoreError


class Backups(NamedTuple):
    """A database and the folder for its daily copies, which other databases may share."""

    database: Path
    folder: Path
    is_folder_chosen: bool = False
    """Whether the host named the folder. Only there did releases before format 9 make copies."""

    def make_daily_copy(self, day: date) -> Path | None:
        """Make this day's backup, delete all but the newest seven, and return the new one's path.

        If the day already has a backup, it does nothing and returns None.
        """
        identity = sqlite_files.identity(self.database)
        copy = self.folder / f"{self.database.stem}-{identity}-{day}.db"
        if copy.exists():
            return None
        if self.folder.is_file():
            raise StoreError(f"{self.folder} is a file, not a folder.")
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        sqlite_copies.back_up(self.database, copy)
        others = [each for each in self._by_identity()[identity] if each != copy]
        for old in others[: 1 - DAYS_TO_KEEP_COPIES]:
            old.unlink()
        return copy

    def expire_other_copies(self, now: int) -> None:
        """Delete the week-old files that upgrades, restores and interrupted copies have left.

        If the host chose the folder, deleting an upgrade's copy also deletes week-old daily backups
        from older releases, whose names lack the database's random tag.
        """

        def has_expired(file: Path) -> bool:
            return file.exists() and file.stat().st_mtime <= now - DAYS_TO_KEEP_COPIES * DAY

        spares = sqlite_copies.spare_copies(self.database)
        partials = [
            file
            for folder in (self.folder, self.database.parent)
            for file in folder.glob(f"{escape(self.database.stem)}[-.]*.partial*")
        ]
        for file in list(filter(has_expired, {*spares, *partials})):
            if ".format-" in file.name and self.is_folder_chosen:
                for untagged in filter(has_expired, self._by_identity().get("", [])):
                    untagged.unlink()
            for part in (sqlite_files.log_of(file), Path(f"{file}-shm"), file):
                part.unlink(missing_ok=True)

    def newest(self) -> Path:
        """The path of the database's latest daily backup.

        Raises a StoreError if there is none, or if none in the folder is known to be this
        database's.
        """
        latest = {identity: copies[-1] for identity, copies in self._by_identity().items()}
        if not latest:
            raise StoreError(
                f"There is no backup in {self.folder}. Name one: deblockle restore FILE"
            )
        identity = None
        with suppress(StoreError):
            identity = sqlite_files.format_version(self.database) and sqlite_files.identity(
                self.database
            )
        if identity:
            found = latest.get(identity)
        else:
            # It is gone, or too damaged to say which it is.
            tagged = [copy for tag, copy in latest.items() if tag] or [latest[""]]
            found = tagged[0] if len(tagged) == 1 else None
        if not found:
            raise StoreError(
                "No backup is known to be this database's, so name one: deblockle restore FILE. "
                f"The latest of each database: {', '.join(map(str, latest.values()))}"
            )
        return found

    def refuse_to_start_anew(self) -> None:
        """Raise if the database is missing or empty, but backups or a write-ahead log of it exist.

        They show that there was a database, which starting with a new one would seem to lose.
        """
        daily = [copies[-1] for copies in self._by_identity().values()]
        traces = [*daily, *sqlite_copies.spare_copies(self.database)]
        if sqlite_files.has_log(self.database) and not self.database.exists():
            traces.append(sqlite_files.log_of(self.database))
        if traces and not sqlite_files.format_version(self.database):
            raise StoreError(
                f"There is no database at {self.database}, but there was one: see {traces[0]}. "
                "If it is elsewhere, start the bot from its folder or set DATABASE_URL. To get it "
                "back, run: deblockle restore. To start anew, move that file and its like away, or "
                "choose another BACKUP_DIR if they are another bot's."
            )

    def _by_identity(self) -> dict[str, list[Path]]:
        """The daily backups with this database's name, oldest first, grouped by identity.

        An identity is the random tag that tells one database from another, or "" in older backups.
        """
        name = re.compile(
            rf"{re.escape(self.database.stem)}-(?:([0-9a-f]{{6}})-)?\d{{4}}-\d\d-\d\d\.db"
        )
        series: dict[str, list[Path]] = {}
        for file in sorted(self.folder.glob("*.db")):
            if found := name.fullmatch(file.name):
                series.setdefault(found[1] or "", []).append(file)
        return series
