"""Removes the builds that no running process uses."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

FINISHED = "built"  # a file that is written last and removed first, and which a user holds open


@contextmanager
def in_use(build: Path) -> Iterator[None]:
    """Marks a build as in use, by an open file that the system closes however the process ends."""
    with (build / FINISHED).open("rb") as file:
        if sys.platform != "win32":
            fcntl.flock(file, fcntl.LOCK_SH)
        yield


def remove_unused(builds_folder: Path) -> None:
    for build in list(builds_folder.iterdir()):
        with suppress(OSError):
            _withdraw(build)
            shutil.rmtree(build)


def _withdraw(build: Path) -> None:
    """Marks a build as unfinished, or raises an OSError if another process is using it."""
    with suppress(FileNotFoundError):
        if sys.platform != "win32":
            with (build / FINISHED).open("r+b") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        (build / FINISHED).unlink()
