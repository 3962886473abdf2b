"""Chooses the file of functions among a hand-in's files. Nothing here reads the disk."""

import posixpath
import re
from contextlib import suppress
from typing import NamedTuple

from tictactoe_app.checker.hand_ins.imports import is_script
from tictactoe_app.checker.hand_ins.project import (
    Files,
    NoAppError,
    Project,
    find_app,
    follow_imports,
    is_students_own,
)
from tictactoe_app.checker.sandbox.reply import Failure, UnusableFileError

from . import names

WEB_PAGES = (".html", ".htm", ".vue", ".svelte")
IN_A_PAGE = "its script is not read. Copy the functions into a .js file"

# Copies, drafts, tests and other people's libraries.
_UNLIKELY_NAME = re.compile(
    r"(?<![a-z])(copy|draft|starter|template|old|backup|bak|orig(inal)?|scratch|tests?|spec"
    r"|min|bundle|chunk|vendor|jquery|bootstrap)(?![a-z])|\(\d+\)"
)
_LOOSE_SCRIPT = re.compile(r"""<script\b[^<>]{0,200}\bsrc=["']([^"'<>]+)["']""")


class FileChoice(NamedTuple):
    path: str
    tied_file: str = ""  # another file that is just as likely


class FileRank(NamedTuple):
    """A sort key for a hand-in's files. The lowest is the most likely to define the player."""

    defines_nothing: bool
    is_outside_the_app: bool
    has_unlikely_name: bool
    function_rank: int
    depth: int


def choose_file(files: Files) -> FileChoice:
    """Returns the file that most likely defines the player, or raises UnusableFileError."""
    paths = sorted(filter(is_students_own, files))
    code = [path for path in paths if is_script(path) or path.lower().endswith(names.PYTHON)]
    if not code:
        pages = [path for path in paths if path.lower().endswith(WEB_PAGES)]
        detail = f"{pages[0]} is a page, and {IN_A_PAGE}" if pages else ""
        raise UnusableFileError("", Failure("unusable", "has no Python or JavaScript", detail))
    used = _files_in_use(files)
    ranks = {path: _rank_of(files, path, used) for path in code}
    first, *others = sorted(code, key=ranks.__getitem__)
    is_tied = others and ranks[others[0]] == ranks[first] and not ranks[first].defines_nothing
    if is_tied and not _are_linked(files, first, others[0]):
        return FileChoice(first, tied_file=others[0])
    return FileChoice(first)


def project_of(files: Files, path: str) -> Project:
    """Returns the file with the scripts that it imports, or raises UnusableFileError."""
    try:
        if path.lower().endswith(WEB_PAGES):
            failure = Failure("unusable", "is a page or a component", IN_A_PAGE)
        elif is_script(path):
            return _with_aliases(files, path)
        else:
            return follow_imports(files, path)
    except NoAppError as error:
        failure = Failure("unusable", "could not be read", str(error).removesuffix("."))
    raise UnusableFileError(path, failure)


def _with_aliases(files: Files, path: str) -> Project:
    """Follows the imports as the app does, since one like "@/logic" starts at its entry point."""
    own = follow_imports(files, path)
    with suppress(NoAppError):
        app = find_app(files)
        if path in app.files:
            reached = [path]
            for importer in reached:  # The list grows as it is read.
                reached += sorted({*app.imports[importer].values()} & {*app.files} - {*reached})
            imports = {each: app.imports[each] for each in reached}
            return Project(path, {each: app.files[each] for each in reached}, imports)
    return own


def _files_in_use(files: Files) -> set[str]:
    """Returns the files of the React app, or else the scripts that the pages load."""
    with suppress(NoAppError):
        return set(find_app(files).files)
    used = set()
    for page in (path for path in files if posixpath.basename(path) == "index.html"):
        for source in _LOOSE_SCRIPT.findall(_text_of(files, page)):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(page), source.lstrip("/")))
            with suppress(NoAppError, KeyError):
                used |= set(follow_imports(files, path).files)
    return {path for path in used if not _UNLIKELY_NAME.search(path.lower())}


def _rank_of(files: Files, path: str, used: set[str]) -> FileRank:
    name = posixpath.basename(path).lower()
    has_unlikely_name = path not in used and bool(_UNLIKELY_NAME.search(name))
    defined = names.defined_in(_text_of(files, path))
    ranks = (rank for rank, usual in enumerate(names.FUNCTIONS) if names.named(defined, [usual]))
    rank = next(ranks, len(names.FUNCTIONS))
    # If the app's own functions have unusual names, a copy or a draft must not win over them.
    defines_nothing = not defined or (has_unlikely_name and bool(used))
    return FileRank(defines_nothing, path not in used, has_unlikely_name, rank, path.count("/"))


def _are_linked(files: Files, first: str, second: str) -> bool:
    """Returns whether the first file imports the second, so that both are checked."""
    with suppress(NoAppError):
        return is_script(first) and second in follow_imports(files, first).files
    return False


def _text_of(files: Files, path: str) -> str:
    try:
        return files[path]
    except NoAppError:  # It is too large to be written by hand.
        return ""
