"""The hand-ins that `tictactoe check` is given, and the file to check in each."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tictactoe_app.checker.sandbox.reply import Failure, UnusableFileError

from .choice import choose_file, project_of
from .disk import files_in_folder, is_zip, open_zip
from .imports import is_script, python_modules
from .project import Files, NoAppError, Project, is_students_own

_RELATIVE_PATH = re.compile(r"""["'](\.\.?(?:/[^"'\n]{0,200})?)["']""")


class HandIn(NamedTuple):
    name: str
    path: Path  # of a file, a folder or a zip


class OpenHandIn(NamedTuple):
    project: Project
    folder: str  # where its files lie on the disk, if they do
    path: Path  # of the file to check
    tied_file: str = ""  # another file that is just as likely


def is_a_class(path: Path) -> bool:
    """Returns whether the path is a folder of hand-ins, and not one student's project."""
    is_a_project = any((path / name).exists() for name in ("package.json", "src"))
    return path.is_dir() and not (is_a_project or path.resolve().name == "src")


def hand_ins_at(path: Path) -> list[HandIn]:
    """Returns each file and sub-folder of a class's folder, or else the path as one hand-in."""
    if not is_a_class(path):
        return [HandIn(str(path), path)]
    entries = sorted(path.iterdir(), key=lambda entry: (entry.name.casefold(), entry.name))
    if not (found := [HandIn(each.name, each) for each in entries if is_students_own(each.name)]):
        raise ValueError(f"The folder {str(path)!r} has nothing to check.")
    return found


def is_javascript(hand_in: HandIn) -> bool:
    with suppress(UnusableFileError), opened(hand_in.path) as found:
        return is_script(found.project.entry)
    return False


@contextmanager
def opened(path: Path) -> Iterator[OpenHandIn]:
    """Gives the file to check in a file, a folder or a zip, or raises UnusableFileError."""
    if not (path.is_dir() or is_zip(path)):
        yield read_file(path)
        return
    try:
        files = files_in_folder(path) if path.is_dir() else open_zip(path).files()
    except NoAppError as error:
        raise UnusableFileError(
            path, Failure("unusable", "could not be read", str(error))
        ) from None
    choice = choose_file(files)
    project = project_of(files, choice.path)
    folder = str(path.resolve()) if path.is_dir() else ""
    yield OpenHandIn(project, folder, path / choice.path, choice.tied_file)


def read_file(path: Path) -> OpenHandIn:
    """Returns one file with the scripts that it imports, or raises UnusableFileError."""
    file = path.resolve()
    try:
        files = FilesNear(file)
    except OSError as error:
        failure = Failure("unusable", "could not be opened", error.strerror or "")
        raise UnusableFileError(path, failure) from None
    project = project_of(files, file.name)
    while files.look_further(project):
        project = project_of(files, file.name)
    return OpenHandIn(project, str(file.parent), path)


class FilesNear(Files):
    """One file, and the folders that its imports name. Paths start at the file's own folder."""

    def __init__(self, file: Path) -> None:
        self._root = file.parent
        self._texts: dict[str, str | None] = {file.name: _read(file)}
        self._listed: set[str] = set()

    def look_further(self, project: Project) -> bool:
        """Adds the files that the project might import. Returns whether any are new."""
        before = len(self)
        for importer, text in project.files.items():
            modules = [f"./{name.replace('.', '/')}" for name in python_modules(text)]
            for name in _RELATIVE_PATH.findall(text) if is_script(importer) else modules:
                target = posixpath.normpath(posixpath.join(posixpath.dirname(importer), name))
                self._list(target)
                self._list(posixpath.dirname(target))
        return len(self) > before

    def __getitem__(self, path: str) -> str:
        try:
            return self._texts[path] or _read(self._root / path)
        except OSError as error:
            raise NoAppError(f"{path} cannot be read: {error.strerror}.") from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def _list(self, folder: str) -> None:
        if folder not in self._listed:
            self._listed.add(folder)
            with suppress(OSError, ValueError):
                for file in filter(Path.is_file, (self._root / folder).iterdir()):
                    self._texts.setdefault(posixpath.normpath(f"./{folder}/{file.name}"), None)


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig", "replace")
