"""Reads files and folders from the disk. Symbolic links are left out: they can lead anywhere."""

import os
import posixpath
import re
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from os.path import isdir, isfile, islink
from pathlib import Path

from .files import MAX_FILES, MAX_LIST_BYTES, LazyFiles, UnreadableError, decode
from .imports import is_script
from .links import Link, links_in
from .project import NoAppError, follow_imports, is_students_own

PROJECT_DEPTH = 4  # how far above a file its project's folder is looked for
ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz")

_TEST_OR_SETTINGS = re.compile(r"\.(test|spec|config)\.\w+$")
_RELATIVE_PATH = re.compile(r"""["'](\.\.?(?:/[^"'\n]{0,200})?)["']""")


def is_folder(path: Path) -> bool:
    return isdir(path) and not islink(path)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not isdir(path)


def git_dir_of(folder: Path) -> Path | None:
    """Returns where git keeps its data, if this folder is the top of a repository."""
    if isfile(folder / ".git") or isfile(folder / ".git/HEAD"):
        return folder / ".git"
    return folder if isfile(folder / "HEAD") and isdir(folder / "objects") else None


def entries_of(folder: Path) -> list[Path]:
    """Returns a folder's files and sub-folders, without hidden and generated ones."""
    names = []
    with suppress(OSError, ValueError):  # reading the hand-in says so later
        names = sorted(os.listdir(folder), key=lambda name: (name.casefold(), name))
    return [folder / name for name in names if is_students_own(name)]


def walk(root: Path) -> Iterator[tuple[str, int]]:
    """Yields each path and its size, the nearest first. A folder's path ends with a slash."""
    folders = deque([""])
    while folders:
        folder = folders.popleft()
        with suppress(OSError), os.scandir(root / folder) as entries:
            for entry in (each for each in entries if is_students_own(each.name)):
                if entry.is_dir(follow_symlinks=False):
                    folders.append(f"{folder}{entry.name}/")
                    yield folders[-1], 0
                elif entry.is_file(follow_symlinks=False):
                    yield folder + entry.name, entry.stat().st_size


def paths_in(entry: Path) -> list[str]:
    """Returns the name of a file, or of a folder with the paths below it."""
    below = islice(walk(entry), MAX_FILES) if is_folder(entry) else ()
    return [entry.name, *(f"{entry.name}/{path}" for path, _ in below)]


def is_program(path: str) -> bool:
    is_python = path.lower().endswith((".py", ".ipynb"))
    return is_python or (is_script(path) and not _TEST_OR_SETTINGS.search(path))


def has_code(entry: Path) -> bool:
    """Returns whether it is, or holds, a program, an archive or a repository."""
    return any(
        is_program(path) or path.lower().endswith(ARCHIVES) or git_dir_of(entry.parent / path)
        for path in paths_in(entry)
    )


def links_in_file(file: Path) -> list[Link]:
    with suppress(OSError):
        if isfile(file) and not islink(file):
            with file.open("rb") as opened:
                # Only the links matter, and they are the same in every code page.
                return links_in(decode(opened.read(MAX_LIST_BYTES), "replace"))
    return []


def files_in_folder(folder: Path, left_out: tuple[str, ...] = ()) -> LazyFiles:
    """Returns the folder's files, but for those whose paths start with one of `left_out`."""
    with reading("It"):
        os.scandir(folder).close()
    sizes = (each for each in _sizes_in(folder) if not each[0].startswith(left_out))
    return LazyFiles(dict(islice(sizes, MAX_FILES + 1)), partial(_read, folder))


def loose_files(paths: dict[str, Path]) -> LazyFiles:
    """Returns files by the given names, without their neighbours, which are other students'."""
    files = LazyFiles({}, lambda name: _read(paths[name].parent, paths[name].name))
    for name, path in paths.items():
        files.add(name, size_of(path))
    return files


def files_around(file: Path, others: Collection[Path] = ()) -> tuple[LazyFiles, str, Path | None]:
    """Returns a file with all that it might import, its path among them, and their folder.

    No folder is used that holds one of the `others`, which are other hand-ins.
    """
    size = size_of(file)
    file = file.resolve()
    projects = [each for each in file.parents[:PROJECT_DEPTH] if _is_project_of(file, each)]
    shared = {folder for other in others for folder in (other, *other.parents)}
    root = next((each for each in [*projects, file.parent] if each not in shared), None)
    if not root:
        files = loose_files({file.name: file})
        return files, next(iter(files)), None
    # The file may lie in a crowded folder, such as Downloads, which is no reason to refuse it.
    files = LazyFiles(dict(islice(_sizes_in(root), MAX_FILES - 1)), partial(_read, root))
    entry = files.add(file.relative_to(root).as_posix(), size)
    while not others and is_script(entry) and _add_imports_from_above(files, entry, root):
        pass
    return files, entry, root


def size_of(file: Path) -> int:
    with reading("It"):
        size = file.stat().st_size
    if not file.is_file():  # reading a pipe would wait for ever
        raise UnreadableError("It is not a file or a folder.")
    return size


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turns an error of the system, whose own words can name a path, into an UnreadableError."""
    try:
        yield
    except OSError as error:
        raise UnreadableError(f"{what} cannot be read: {error.strerror}.") from None


def _add_imports_from_above(files: LazyFiles, entry: str, root: Path) -> bool:
    """Adds the files of each folder above `root` that an import names. Returns if any is new."""
    before, folders = len(files), set()
    with suppress(NoAppError):  # reading the app says so later
        for importer, text in follow_imports(files, entry).files.items():
            for name in _RELATIVE_PATH.findall(text):
                target = posixpath.normpath(posixpath.join(posixpath.dirname(importer), name))
                folders |= {target, posixpath.dirname(target)}
    for folder in (each for each in folders if each.startswith("..")):
        for path in entries_of(root / folder):
            if isfile(path) and not islink(path):
                files.add(f"{folder}/{path.name}", size_of(path))
    return len(files) > before


def _is_project_of(file: Path, folder: Path) -> bool:
    is_own = is_students_own(file.relative_to(folder).as_posix())
    return is_own and (folder / "src" in file.parents or isfile(folder / "package.json"))


def _sizes_in(root: Path) -> Iterator[tuple[str, int]]:
    return (each for each in walk(root) if not each[0].endswith("/"))


def _read(root: Path, path: str) -> bytes:
    with reading(path):
        return (root / path).read_bytes()
