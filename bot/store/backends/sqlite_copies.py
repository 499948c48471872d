"""Copying a SQLite file: on request, before an upgrade, and back into place."""

import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from glob import escape
from itertools import count
from pathlib import Path
from tempfile import mkstemp

from bot.store.backends.sqlite_files import (
    check_whole,
    format_version,
    has_foreign_log,
    has_log,
    log_of,
    read_only,
)
from bot.store.database import StoreError

OWNER_ONLY = 0o600


def back_up(path: Path, copy: Path) -> None:
    """Make a consistent, checked copy of the database, even while the bot writes to it."""
    if not format_version(path):
        raise StoreError(f"There is no database at {path}. Check DATABASE_URL and the folder.")
    if copy.exists():
        raise StoreError(f"{copy} already exists and was left as it is. Choose another name.")
    if not copy.parent.is_dir():
        raise StoreError(f"There is no folder {copy.parent}. Make it first, or choose another.")
    # Copying rebuilds the indexes, so only the original shows damage in them.
    check_whole(path)
    with _partial_copy(path, copy) as partial:
        check_whole(partial)
        partial.replace(copy)


def keep_before_upgrade(path: Path, version: int) -> Path:
    """Copy the database before an upgrade, reusing an identical copy. Returns the copy's path."""
    names = _spare_names(path, f"format-{version}")
    copy = next(names)
    with _partial_copy(path, copy) as partial:
        while copy.exists() and not filecmp.cmp(partial, copy, shallow=False):
            copy = next(names)
        return partial.replace(copy)


def restore(copy: Path, path: Path) -> Path | None:
    """Check the backup `copy`, and replace the database at `path` with a copy of it.

    Returns the path to which the replaced database was renamed, or None if there was none.
    """
    if not copy.is_file():
        raise StoreError(f"{copy} is not a file. Nothing was changed.")
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with _partial_file(path) as staged:
        shutil.copyfile(copy, staged)
        # A log beside the database's own name may be another file's, and is never used.
        if copy.resolve() != path and has_log(copy) and not has_foreign_log(copy):
            shutil.copyfile(log_of(copy), log_of(staged))
        _check_staged(staged, copy)
        with _partial_copy(staged, path) as checked:
            # After `sudo`, the bot's own user must still be able to open it.
            if os.name == "posix" and os.geteuid() == 0:
                owner = (path if path.exists() else path.parent).stat()
                os.chown(checked, owner.st_uid, owner.st_gid)
            replaced = _set_aside(path)
            checked.replace(path)
    return replaced


def spare_copies(path: Path) -> list[Path]:
    """The copies that upgrades and restores have left beside the database."""
    kinds = (f"{escape(path.name)}.{kind}*.bak" for kind in ("format-", "replaced"))
    return sorted(file for kind in kinds for file in path.resolve().parent.glob(kind))


def _check_staged(staged: Path, source: Path) -> None:
    """Raise unless `staged`, a temporary copy of `source`, is an undamaged database of the bot's.

    The error's text names `source`.
    """
    try:
        if not format_version(staged):
            raise StoreError(f"{staged} is empty.")
        check_whole(staged)
    except StoreError as error:
        cause = str(error).replace(str(staged), str(source)).partition(". ")[0].rstrip(".")
        raise StoreError(f"{cause}. Nothing was changed. Name another backup.") from None


def _set_aside(path: Path) -> Path | None:
    """Rename the database and its write-ahead log to a spare `.bak` name, and return that name.

    Returns None if neither file exists.
    """
    if not (path.exists() or log_of(path).exists()):
        return None
    spare = next(name for name in _spare_names(path, "replaced") if not name.exists())
    # The database goes first: with none, the bot refuses to start, but with no log it would.
    for old, new in ((path, spare), (log_of(path), log_of(spare))):
        if old.exists():
            old.replace(new).chmod(OWNER_ONLY)
    spare.touch(OWNER_ONLY)
    Path(f"{path}-shm").unlink(missing_ok=True)
    return spare


def _spare_names(path: Path, label: str) -> Iterator[Path]:
    return (Path(f"{path}.{label}{f'.{n}' if n else ''}.bak") for n in count())


@contextmanager
def _partial_copy(path: Path, beside: Path) -> Iterator[Path]:
    """Copy the database to a temporary file, which is deleted unless the caller renames it."""
    with _partial_file(beside) as partial:
        with read_only(path) as connection:
            connection.execute("VACUUM INTO ?", [str(partial)])
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        yield partial


@contextmanager
def _partial_file(beside: Path) -> Iterator[Path]:
    """Yield a new, empty temporary file next to `beside`, and delete it afterwards.

    Only its owner can read it. The caller keeps it by renaming it.
    """
    handle, name = mkstemp(".partial", f"{beside.name}.", beside.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for side in ("", "-wal", "-shm"):
            Path(name + side).unlink(missing_ok=True)
