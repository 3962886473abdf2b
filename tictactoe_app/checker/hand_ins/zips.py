"""Reads the files of a zip without unpacking it."""

import io
import posixpath
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .files import LazyFiles, UnreadableError, check_size

# What Python's zipfile raises, depending on where the damage is.
DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
DAMAGED = "The zip is damaged, or is not a zip."
ENCRYPTED = 1  # a flag of each member


class Zip:
    def __init__(self, file: Path | io.BytesIO) -> None:
        try:
            self._archive = ZipFile(file)
        except DAMAGE:
            raise UnreadableError(DAMAGED) from None
        members = {_with_forward_slashes(each): each for each in self._archive.infolist()}
        self._members = {
            posixpath.normpath(name).lstrip("/"): member
            for name, member in members.items()
            if not name.endswith("/")
        }
        self.sizes = {path: member.file_size for path, member in self._members.items()}

    def files(self) -> LazyFiles:
        files = LazyFiles(self.sizes, self.read)
        check_size("Unpacked, the zip", sum(files.sizes.values()))
        return files

    def read(self, path: str) -> bytes:
        member = self._members[path]
        if member.flag_bits & ENCRYPTED:
            raise UnreadableError("The zip needs a password.")
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack with no limit
            raise UnreadableError("The zip has an unusual compression. Use the usual, Deflate.")
        try:
            with self._archive.open(member) as file:
                return file.read(member.file_size)
        except DAMAGE:
            raise UnreadableError(DAMAGED) from None


def files_in_zip(data: bytes) -> LazyFiles:
    check_size("The zip", len(data))
    return Zip(io.BytesIO(data)).files()


def _with_forward_slashes(member: ZipInfo) -> str:
    return member.filename.replace("\\", "/")  # as Windows PowerShell writes them
