"""A process and those that it started, seen from outside. Needs Linux."""

import os
from contextlib import suppress
from pathlib import Path

GONE = (FileNotFoundError, ProcessLookupError)


def megabytes(process, figure="VmRSS"):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split(f"{figure}:")[1].split()[0]) / 1024


def descendants(pid):
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(*GONE, PermissionError):
            parents[int(folder.name)] = int(_stat(folder.name)[1])
    found = [pid]
    for parent in found:
        found += [child for child in parents if parents[child] == parent]
    return found[1:]


def state(pid):
    """R if it is running or waiting for a core, T if it is stopped, and None if it has ended."""
    with suppress(*GONE):
        return None if (letter := _stat(pid)[0]) == "Z" else letter
    return None


def cpu_seconds(pid):
    return sum(map(int, _stat(pid)[11:13])) / os.sysconf("SC_CLK_TCK")


def bytes_written(pid):
    return int(Path(f"/proc/{pid}/io").read_text().split("wchar:")[1].split()[0])


def _stat(pid):
    """The fields after the name, which may itself contain spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
