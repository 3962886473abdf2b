"""Finds the other programs that the commands run."""

import os
import shutil
from pathlib import Path


def find_program(name: str) -> str | None:
    """Looks only in the absolute folders of the PATH.

    The current folder may be a student's. Windows would look there first, and so would any system
    whose PATH has "." in it.
    """
    folders = (Path(folder) for folder in os.get_exec_path() if os.path.isabs(folder))
    endings = os.environ.get("PATHEXT", "").split(os.pathsep)
    found = (shutil.which(f"{folder / name}{ending}") for folder in folders for ending in endings)
    return next(filter(None, found), None)
