"""Turns what the user named into hand-ins: links, lists of links, folders, zips and files."""

import os
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .disk import files_in_folder, is_zip
from .files import MAX_FILE_BYTES, UnreadableError
from .imports import is_script
from .link_lists import read_link_list
from .links import LINK, Link, read_link
from .project import is_students_own
from .repository import git_dir_of

LISTS = (".txt", ".csv", ".tsv")
SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")
_PROJECT_FILES = ("package.json", "src", "index.html")
_ENTRY_NAMES = ("index", "main", "app")
_NEVER_A_HAND_IN = ("readme.md", "thumbs.db", "desktop.ini")


class HandIn(NamedTuple):
    name: str  # for its row
    source: Link | Path | None  # None if a table has the student, but no link
    title: str  # the name without any path of this machine, for the student to see
    is_among_others: bool = False  # whether the files beside it are other students'

    @property
    def key(self) -> object:
        """A value that is equal for two hand-ins that lead to the same place."""
        if isinstance(self.source, Path):
            return os.path.realpath(self.source)
        return self.source and self.source.key


@dataclass
class Collected:
    hand_ins: list[HandIn] = field(default_factory=list)
    is_a_class: bool = False
    warnings: list[str] = field(default_factory=list)


def collect(arguments: Iterable[str], outputs: Collection[Path] = ()) -> Collected:
    """Returns the hand-ins that the arguments name. The `outputs` are never taken for one."""
    found, left_out = Collected(), {path.resolve() for path in outputs}
    for argument in arguments:
        path = Path(argument)
        if (link := LINK.match(argument)) and not os.path.exists(argument):
            read = read_link(argument if argument.startswith("file:") else link[0])
            found.hand_ins.append(HandIn(read.name, read, read.name))
        elif path.is_dir() and _holds_a_class(path, left_out):
            _add_folder(found, _entries(path, left_out))
        elif path.suffix.lower() in LISTS and not path.exists():
            raise ValueError(f"There is no file {path}.")
        elif path.suffix.lower() in SPREADSHEETS:
            raise ValueError(f"{path} is a spreadsheet. Save it as CSV UTF-8, and name that file.")
        elif not _is_a_list(path, (*LISTS, ".md", "")):
            found.hand_ins.append(HandIn(str(path), path, Path(os.path.abspath(path)).name))
        elif not _add_list(found, path):
            raise ValueError(f"{path} has no links, such as https://github.com/owner/repository.")
    found.is_a_class |= len(found.hand_ins) > 1
    titles = Counter(title for title, _ in {(each.title, each.key) for each in found.hand_ins})
    found.hand_ins = [_with_distinct_title(h) if titles[h.title] > 1 else h for h in found.hand_ins]
    return found


def unwrap(folder: Path) -> Path:
    """Returns the repository or the zip that is all the code in the folder, else the folder."""
    inner = folder
    while inner.is_dir() and not git_dir_of(inner) and not _looks_like_a_project(inner):
        with_code = [each for each in _entries(inner) if not each.is_symlink() and _has_code(each)]
        if len(with_code) != 1:
            return folder
        inner = with_code[0]
    return inner if _is_zip_or_repository(inner) else folder


def _with_distinct_title(hand_in: HandIn) -> HandIn:
    """Adds the repository's or the folder's name to a title that two hand-ins share."""
    if isinstance(hand_in.source, Link) and hand_in.source.name != hand_in.title:
        return hand_in._replace(title=f"{hand_in.title} ({hand_in.source.name})")
    if not isinstance(hand_in.source, Path):
        return hand_in
    folders = (each.name for each in Path(os.path.abspath(hand_in.source)).parents)
    folder = next((name for name in folders if name != "src"), "")
    return hand_in._replace(title=f"{folder}/{hand_in.title}")


def _is_a_list(path: Path, suffixes: Collection[str] = LISTS) -> bool:
    is_named_so = path.suffix.lower() in suffixes and path.name.lower() not in _NEVER_A_HAND_IN
    return is_named_so and os.path.isfile(path)


def _add_list(found: Collected, path: Path) -> bool:
    """Adds the hand-ins of a list of links. Returns whether the file has any link."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(f"{path} is larger than {MAX_FILE_BYTES // 10**6} MB.")
    try:
        entries, skipped = read_link_list(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not saved as UTF-8. In Excel, save it as CSV UTF-8.") from None
    if not any(entry.link for entry in entries):
        return False
    for name, link in entries:
        name = name or (link.name if link else "")
        found.hand_ins.append(HandIn(name, link, name))
    if skipped:
        found.warnings.append(f"{path}: left out, with no link: line {str(skipped)[1:-1]}.")
    found.is_a_class = True
    return True


def _add_folder(found: Collected, entries: Iterable[Path]) -> None:
    found.is_a_class = True
    for entry in entries:
        with suppress(ValueError, OSError):  # it then gets a row, as any other file does
            if _is_a_list(entry) and _add_list(found, entry):
                continue
        found.hand_ins.append(HandIn(entry.name, entry, entry.name, is_among_others=True))


def _holds_a_class(folder: Path, left_out: Collection[Path]) -> bool:
    if _looks_like_a_project(folder) or git_dir_of(folder) == folder:
        return False
    entries = _entries(folder, left_out)
    archives = sum(map(_is_zip_or_repository, entries))
    if git_dir_of(folder):
        return archives > 1
    if any(is_script(each.name) and each.stem.lower() in _ENTRY_NAMES for each in entries):
        return archives > 1 or any(map(_looks_like_a_project, entries))
    return archives > 0 or sum(map(_has_code, entries)) > 1


def _entries(folder: Path, left_out: Collection[Path] = ()) -> list[Path]:
    names = []
    with suppress(OSError):  # reading the hand-in says so later
        names = sorted(os.listdir(folder), key=lambda name: (name.casefold(), name))
    own = (name for name in names if is_students_own(name) and name.lower() not in _NEVER_A_HAND_IN)
    return [folder / name for name in own if Path(os.path.realpath(folder / name)) not in left_out]


def _looks_like_a_project(folder: Path) -> bool:
    return any(os.path.exists(folder / name) for name in _PROJECT_FILES)


def _is_zip_or_repository(path: Path) -> bool:
    return is_zip(path) or git_dir_of(path) is not None


def _has_code(path: Path) -> bool:
    if _is_zip_or_repository(path):
        return True
    try:
        names: Iterable[str] = files_in_folder(path) if path.is_dir() else [path.name]
    except UnreadableError:
        return True
    return any(is_script(name) or name.lower().endswith((".py", ".zip")) for name in names)
