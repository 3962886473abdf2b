"""Finds the file of functions that `tictactoe check` runs, in a hand-in or by its path."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from .functions.choice import choose_file, project_of
from .hand_ins.disk import files_around, is_program
from .hand_ins.files import UnreadableError
from .hand_ins.project import Files, NoAppError, Project
from .hand_ins.repository import Repository
from .hand_ins.sources import Opener, Source
from .sandbox.reply import Failure, UnusableFileError


class FunctionsFile(NamedTuple):
    project: Project  # the file, with the scripts that it imports
    folder: str  # where the files lie on the disk, if the user named this hand-in alone
    path: str  # in the hand-in
    tied_file: str = ""  # another file that is just as likely


def read_file(path: Path) -> FunctionsFile:
    """Reads a file that the user named, or raises UnusableFileError."""
    with _unusable_if_unreadable(path):
        files, entry, folder = files_around(path)
        return _functions_file_of(Source("", files, entry=entry, folder=folder))


def functions_file_in(opened: Opener) -> FunctionsFile:
    """Returns the file of the first source that has one, or raises UnusableFileError."""
    found, errors = [], []
    for source in opened.sources:
        try:
            with _unusable_if_unreadable(source.name):
                found.append(_functions_file_of(source))
        except UnusableFileError as error:
            errors.append(error)
    if not found:
        raise _unusable("", opened.problems[0]) if opened.problems else errors[0]
    # An attachment may be an essay, and not code.
    is_code = [each for each in found if is_program(each.project.entry)]
    first, *others = is_code or found
    return first._replace(tied_file=first.tied_file or next((each.path for each in others), ""))


@contextmanager
def _unusable_if_unreadable(path: object) -> Iterator[None]:
    try:
        yield
    except NoAppError as error:
        raise _unusable(path, str(error)) from None


def _unusable(path: object, why: str) -> UnusableFileError:
    detail = why.removeprefix("It cannot be read: ").removesuffix(".")
    return UnusableFileError(path, Failure("unusable", f"could not be opened: {detail}"))


def _functions_file_of(source: Source) -> FunctionsFile:
    files, place = _files_of(source)
    entry, tied_file = (source.entry, "") if source.entry else choose_file(files)
    project = project_of(files, entry)
    path = posixpath.join(place, entry)
    return FunctionsFile(project, str(source.folder or ""), path, tied_file)


def _files_of(source: Source) -> tuple[Files, str]:
    """Returns the checked-out files, or else those of the newest commit, and where they are."""
    if source.files is not None or not source.git_dir:
        return source.files or {}, source.name
    repository = Repository(source.git_dir)
    if not repository.references:
        raise UnreadableError("The repository is empty: nothing has been pushed to it.")
    newest = max(repository.references, key=lambda each: (each.commit.time, len(each.history)))
    return repository.files_at(newest.commit), posixpath.join(source.name, newest.name)
