"""Opens a hand-in: fetches its links, unpacks its zips, and finds the repositories in it."""

import os
import posixpath
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from .disk import ARCHIVES, files_around, files_in_folder, git_dir_of, is_zip, loose_files, walk
from .files import MAX_FILES, LazyFiles, UnreadableError, check_size
from .git import clone
from .hand_in import Attachment, HandIn
from .links import Link
from .project import NoAppError
from .repository import Repository, check_self_contained
from .unpacking import unpack

MAX_SOURCES = 20  # links, zips and folders in one hand-in


class Source(NamedTuple):
    """A repository, a set of files, or both."""

    name: str  # within the hand-in; empty if it is the hand-in itself
    files: LazyFiles | None = None  # in a repository, those that are checked out
    git_dir: Path | None = None
    entry: str | None = None  # the file to start from, if only one was named or handed in
    folder: Path | None = None  # where the files lie, if they are the user's own
    pages: tuple[str, ...] = ()  # those that its link named
    folder_in_repository: str = ""  # if the files are only a part of it


class Opener:
    """Reads one hand-in. It writes only temporary files, in `scratch`. `stop` ends a clone."""

    def __init__(self, scratch: Path, clone_seconds: float, stop: threading.Event) -> None:
        self._scratch, self._clone_seconds, self._stop = scratch, clone_seconds, stop
        self._waiting: deque[Link | Attachment] = deque()
        self._unpacked_bytes = 0
        self.sources: list[Source] = []
        self.problems: list[str] = []  # why a part could not be read

    def open(self, hand_in: HandIn) -> None:
        loose = {}
        self._waiting += hand_in.links
        for name, path in hand_in.attachments:
            if os.path.islink(path) and not hand_in.is_alone:
                self.problems.append(f"{name or 'It'} is a symbolic link, which is not followed.")
            elif os.path.isdir(path) or is_zip(path):
                self._waiting.append(Attachment(name, path))
            elif path.suffix.lower() in ARCHIVES:
                self.problems.append(f"{name or 'It'} cannot be opened, since it is not a zip.")
            else:
                loose[name or path.name] = path
        for _ in range(MAX_SOURCES):
            if self._waiting:
                self._open_part(self._waiting.popleft(), hand_in)
        if self._waiting:
            self.problems.append(f"Only {MAX_SOURCES} of its links, zips and folders were opened.")
        if loose:
            with self.noting_problems(""):
                self.sources.append(_open_files(loose, hand_in))
        if hand_in.is_empty:
            self.problems.append("No link or file was handed in.")

    @contextmanager
    def noting_problems(self, name: str) -> Iterator[None]:
        start = f"{name}: " if name else ""
        try:
            yield
        except NoAppError as error:
            self.problems.append(f"{start}{error}")
        except (OSError, ValueError) as error:  # whose own words can name a path
            self.problems.append(f"{start}It cannot be read ({type(error).__name__}).")

    def _open_part(self, part: Link | Attachment, hand_in: HandIn) -> None:
        name = "" if isinstance(part, Link) and len(hand_in.links) == 1 else part.name
        with self.noting_problems(name):
            if isinstance(part, Link):
                self.sources.append(Source(name, git_dir=self._fetch(part), pages=part.pages))
            elif is_zip(part.path):
                folder, size = unpack(part.path, self._scratch)
                self._unpacked_bytes += size
                check_size("Unpacked, the zip", self._unpacked_bytes)
                self._open_folder(name, folder)
            else:
                is_named = hand_in.is_named and part in hand_in.attachments
                self._open_folder(name, part.path, is_named, is_named and hand_in.is_alone)

    def _fetch(self, link: Link) -> Path:
        if not (path := link.local_path):
            folder = Path(mkdtemp(dir=self._scratch))
            return clone(link.url, folder, self._clone_seconds, self._stop)
        # Cloning would run git inside the student's repository, by its settings.
        if not (git_dir := git_dir_of(path) or git_dir_of(Path(f"{path}.git"))):
            raise UnreadableError("There is no repository at this link.")
        return git_dir

    def _open_folder(
        self, name: str, folder: Path, is_named: bool = False, is_alone: bool = False
    ) -> None:
        own_folder = folder.resolve() if is_alone else None
        if git_dir := git_dir_of(folder):
            if not is_alone:
                check_self_contained(git_dir)
            files = None if git_dir == folder else files_in_folder(folder)
            self.sources.append(Source(name, files, git_dir, folder=own_folder))
            return
        inner = tuple(_repositories_and_zips_in(folder))
        source = Source(name, files_in_folder(folder, left_out=inner), folder=own_folder)
        self.sources.append(_with_repository_around(source, folder) if is_named else source)
        for path in inner:
            self._waiting.append(Attachment(posixpath.join(name, path).strip("/"), folder / path))


def _open_files(paths: dict[str, Path], hand_in: HandIn) -> Source:
    if hand_in.is_named:
        files, entry, folder = files_around(hand_in.attachments[0].path, hand_in.other_paths)
        return Source("", files, entry=entry, folder=folder if hand_in.is_alone else None)
    files = loose_files(paths)
    return Source("", files, entry=next(iter(files)) if len(files) == 1 else None)


def _repositories_and_zips_in(folder: Path) -> Iterator[str]:
    """Yields their paths. Those among a project's sources are parts of it, and are passed over."""
    found: tuple[str, ...] = ()
    for path, _ in islice(walk(folder), MAX_FILES):
        is_whole = git_dir_of(folder / path) if path.endswith("/") else is_zip(folder / path)
        if is_whole and "/src/" not in f"/{path[:-1]}" and not path.startswith(found):
            found += (path,)
            yield path


def _with_repository_around(source: Source, folder: Path) -> Source:
    """Adds the repository above a project's folder, if a challenge's branch has that folder."""
    folder = folder.resolve()
    git_dir = next(filter(None, map(git_dir_of, folder.parents)), None)
    with suppress(UnreadableError, ValueError):
        if git_dir:
            part = f"{folder.relative_to(git_dir.parent).as_posix()}/"
            repository = Repository(git_dir, part)
            if any(repository.has_folder(r.commit) for r in repository.references if r.challenges):
                return source._replace(git_dir=git_dir, folder_in_repository=part)
    return source
