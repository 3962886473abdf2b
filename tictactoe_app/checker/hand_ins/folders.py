"""The hand-ins in a teacher's folder, and the file to check in each."""

import os
from pathlib import Path
from typing import NamedTuple

from tictactoe_app.checker.functions import names

NOT_THE_STUDENTS = {"node_modules", "__pycache__", "__MACOSX", "venv", "env", "build", "dist"}


class HandIn(NamedTuple):
    name: str
    path: Path
    has_code: bool = True


def hand_ins_at(path: Path) -> list[HandIn]:
    """A file is one itself. In a folder, each file and each sub-folder is."""
    if not path.is_dir():
        return [HandIn(str(path), path)]
    entries = sorted(path.iterdir(), key=lambda entry: (entry.name.casefold(), entry.name))
    if not (found := [_hand_in(entry) for entry in entries if _is_the_students(entry.name)]):
        raise ValueError(f"The folder {str(path)!r} has nothing to check.")
    return found


def _hand_in(entry: Path) -> HandIn:
    files = [entry]
    for folder, folders, inside in os.walk(entry):
        folders[:] = filter(_is_the_students, folders)
        files += [Path(folder, name) for name in filter(_is_the_students, inside)]
    suffixes = names.PYTHON + names.JAVASCRIPT
    code = [file for file in files if file.suffix.lower() in suffixes and file.is_file()]
    return HandIn(entry.name, min(code, key=_unlikeliness, default=entry), bool(code))


def _is_the_students(name: str) -> bool:
    return not name.startswith(".") and name not in NOT_THE_STUDENTS


def _unlikeliness(file: Path) -> tuple[int, int, Path]:
    defined = names.defined_in(names.text_of(file))
    ranks = (rank for rank, usual in enumerate(names.FUNCTIONS) if names.named(defined, [usual]))
    return next(ranks, len(names.FUNCTIONS)), len(file.parts), file
