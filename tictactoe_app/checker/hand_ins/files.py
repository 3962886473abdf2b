"""A hand-in's files, each read only when it is needed, and the limits on their size.

Nothing here reads the disk, so the page uses it too.
"""

from collections.abc import Callable, Iterator, Mapping

from .project import MAX_FILE_CHARACTERS, NoAppError, is_students_own

MAX_MEGABYTES = 200  # for a zip, for what it unpacks to, and for a repository
MAX_FILES = 20_000  # outside hidden and generated folders
MAX_FILE_BYTES = 4 * MAX_FILE_CHARACTERS  # a character takes up to four bytes


class UnreadableError(NoAppError):
    """The hand-in cannot be read. The message says why, and names no path of this machine."""


class LazyFiles(Mapping[str, str]):
    """The student's own files among `sizes`, which gives the bytes in each path."""

    def __init__(self, sizes: Mapping[str, int], read: Callable[[str], bytes]) -> None:
        self.sizes = {path: size for path, size in sizes.items() if is_students_own(path)}
        self._read = read
        check_count(len(self.sizes))

    def __getitem__(self, path: str) -> str:
        if self.sizes[path] > MAX_FILE_BYTES:
            raise UnreadableError(f"{path} is larger than {MAX_FILE_BYTES // 10**6} MB.")
        return self._read(path).decode("utf-8-sig", "replace").replace("\r\n", "\n")

    def __contains__(self, path: object) -> bool:
        return path in self.sizes

    def __iter__(self) -> Iterator[str]:
        return iter(self.sizes)

    def __len__(self) -> int:
        return len(self.sizes)


def check_size(what: str, size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise UnreadableError(f"{what} is larger than {MAX_MEGABYTES} MB.")


def check_count(files: int) -> None:
    if files > MAX_FILES:
        raise UnreadableError(f"It has more than {MAX_FILES:,} files.")
