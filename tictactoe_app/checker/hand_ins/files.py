"""A hand-in's files, each read only when it is needed, and the limits on their size.

Nothing here reads the disk, so the page uses it too.
"""

import unicodedata
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from typing import Literal

import webencodings

from .imports import picture_type
from .project import MAX_FILE_CHARACTERS, NoAppError, is_students_own

MAX_MEGABYTES = 200  # for a zip, for what it unpacks to, and for a repository
MAX_FILES = 20_000  # outside hidden and generated folders
MAX_LIST_BYTES = 40 * 10**6  # for a list of links, whose cells can hold pasted pictures
MAX_FILE_BYTES = 4 * MAX_FILE_CHARACTERS  # a character takes up to four bytes
MAX_PICTURE_BYTES = 100_000  # enough for a mark, and little enough for a draft and a class's report


class UnreadableError(NoAppError):
    """The hand-in cannot be read. The message says why, and names no path of this machine."""


class LazyFiles(Mapping[str, str]):
    """The student's own files among `sizes`, which gives the bytes in each path."""

    def __init__(self, sizes: Mapping[str, int], read: Callable[[str], bytes]) -> None:
        self.sizes: dict[str, int] = {}
        self._stored_paths: dict[str, str] = {}
        self._read = read
        for path in filter(is_students_own, sizes):
            self.add(path, sizes[path])
        check_count(len(self.sizes))

    def add(self, stored_path: str, size: int) -> str:
        """Adds a file, and returns its path as it is typed: macOS stores é as two characters."""
        path = unicodedata.normalize("NFC", stored_path)
        self.sizes[path], self._stored_paths[path] = size, stored_path
        return path

    def __getitem__(self, path: str) -> str:
        if kind := picture_type(path):
            return self._picture(path, kind)
        if self.sizes[path] > MAX_FILE_BYTES:
            raise UnreadableError(f"{path} is larger than {MAX_FILE_BYTES // 10**6} MB.")
        # An accent in a comment, saved in an old code page, does not stop a program.
        return decode(self._read(self._stored_paths[path]), "replace").replace("\r\n", "\n")

    def _picture(self, path: str, kind: str) -> str:
        """Returns the picture as a data address, or nothing if it is too large."""
        if self.sizes[path] > MAX_PICTURE_BYTES:
            return ""
        content = b64encode(self._read(self._stored_paths[path])).decode()
        return f"data:image/{kind};base64,{content}"

    def __contains__(self, path: object) -> bool:
        return path in self.sizes

    def __iter__(self) -> Iterator[str]:
        return iter(self.sizes)

    def __len__(self) -> int:
        return len(self.sizes)


def decode(data: bytes, errors: Literal["strict", "replace"] = "strict") -> str:
    """Reads bytes as UTF-8, or as their byte-order mark says."""
    return webencodings.decode(data, webencodings.UTF8, errors)[0]


def check_size(what: str, size: int, scale: int = 1) -> None:
    if size > scale * MAX_MEGABYTES * 10**6:
        raise UnreadableError(f"{what} is larger than {scale * MAX_MEGABYTES:,} MB.")


def check_count(files: int, scale: int = 1) -> None:
    if files > scale * MAX_FILES:
        raise UnreadableError(f"It has more than {scale * MAX_FILES:,} files.")
