"""Reads the files of a zip."""

import io
import posixpath
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .files import LazyFiles, UnreadableError, check_size

# What Python's zipfile raises, depending on where the damage is.
DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
DAMAGED = "The zip is damaged, or is not a zip."
ENCRYPTED, UTF_8_NAME = 1, 1 << 11  # flags of each member


class Zip:
    def __init__(self, file: Path | IO[bytes]) -> None:
        try:
            self._archive = ZipFile(file)
        except (*DAMAGE, OSError):
            raise UnreadableError(DAMAGED) from None
        self._members = {}
        for member in self._archive.infolist():
            member.filename = _path_of(member)
            self._members[member.filename] = member
        self.folders = [path for path in self._members if path.endswith("/")]
        self.sizes = {p: each.file_size for p, each in self._members.items() if not p.endswith("/")}

    def files(self) -> LazyFiles:
        files = LazyFiles(self.sizes, self.read)
        check_size("Unpacked, the zip", sum(files.sizes.values()))
        return files

    def read(self, path: str) -> bytes:
        with self._member(path) as member, self._archive.open(member) as file:
            return file.read(member.file_size)

    def extract(self, path: str, folder: Path) -> Path:
        """Writes a member below the folder, whatever its name, and never as a symbolic link."""
        with self._member(path) as member:
            return Path(self._archive.extract(member, folder))

    @contextmanager
    def _member(self, path: str) -> Iterator[ZipInfo]:
        member = self._members[path]
        if member.flag_bits & ENCRYPTED:
            raise UnreadableError("The zip needs a password.")
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack with no limit
            raise UnreadableError("The zip has an unusual compression. Use the usual, Deflate.")
        try:
            yield member
        except DAMAGE:
            raise UnreadableError(DAMAGED) from None


def files_in_zip(data: bytes) -> LazyFiles:
    check_size("The zip", len(data))
    return Zip(io.BytesIO(data)).files()


def _path_of(member: ZipInfo) -> str:
    name = member.filename.replace("\\", "/")  # as Windows PowerShell writes them
    if not member.flag_bits & UTF_8_NAME:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 without setting the flag
            name = name.encode("cp437").decode("utf-8")
    return posixpath.normpath(name).lstrip("/") + ("/" if name.endswith("/") else "")
