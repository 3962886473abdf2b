"""Reads a file, a folder or a zip from the disk."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path

from .files import MAX_FILES, LazyFiles, UnreadableError, check_size
from .project import is_students_own
from .zips import Zip

PROJECT_DEPTH = 4  # how far above a file its project's folder is looked for


def files_in_folder(folder: Path) -> LazyFiles:
    with _reading("It"):
        os.scandir(folder).close()
    return LazyFiles(dict(islice(_sizes_in(folder), MAX_FILES + 1)), partial(_read, folder))


def files_around(file: Path) -> tuple[LazyFiles, str]:
    """Returns the file with all that it might import, and its own path among them."""
    size = _size_of(file)
    file = file.resolve()
    folders = (each for each in file.parents[:PROJECT_DEPTH] if _is_project_of(file, each))
    root = next(folders, file.parent)
    entry = file.relative_to(root).as_posix()
    # The file may lie in a crowded folder, such as Downloads, which is no reason to refuse it.
    sizes = dict(islice(_sizes_in(root), MAX_FILES - 1))
    files = LazyFiles(sizes, partial(_read, root))
    return files, files.add(entry, size)


def file_alone(file: Path) -> LazyFiles:
    """Returns one file without its neighbours, which belong to other students."""
    return LazyFiles({file.name: _size_of(file)}, partial(_read, file.parent))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def open_zip(path: Path) -> Zip:
    check_size("The zip", _size_of(path))
    with _reading("It"):
        path.open("rb").close()
    return Zip(path)


def _is_project_of(file: Path, folder: Path) -> bool:
    is_own = is_students_own(file.relative_to(folder).as_posix())
    return is_own and (folder / "src" in file.parents or (folder / "package.json").is_file())


def _sizes_in(root: Path) -> Iterator[tuple[str, int]]:
    """Yields the nearest files first. Symbolic links are left out: they can lead anywhere."""
    folders = deque([""])
    while folders:
        folder = folders.popleft()
        with suppress(OSError), os.scandir(root / folder) as entries:
            for entry in (each for each in entries if is_students_own(each.name)):
                if entry.is_dir(follow_symlinks=False):
                    folders.append(f"{folder}{entry.name}/")
                elif entry.is_file(follow_symlinks=False):
                    yield folder + entry.name, entry.stat().st_size


def _size_of(file: Path) -> int:
    with _reading("It"):
        size = file.stat().st_size
    if not file.is_file():  # reading a pipe would wait for ever
        raise UnreadableError("It is not a file or a folder.")
    return size


def _read(root: Path, path: str) -> bytes:
    with _reading(path):
        return (root / path).read_bytes()


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableError(f"{what} cannot be read: {error.strerror}.") from None
