"""Chooses the file of functions among a hand-in's files. Nothing here reads the disk."""

import posixpath
import re
from contextlib import suppress
from typing import NamedTuple

from tictactoe_app.checker.functions import names
from tictactoe_app.checker.running.reply import Failure, UnusableFileError

from .project import (
    Files,
    NoAppError,
    Project,
    find_app,
    follow_imports,
    is_script,
    is_the_students,
)

WEB_PAGES = (".html", ".htm", ".vue", ".svelte")
IN_A_PAGE = "its script is not read. Copy the functions into a .js file"

# Copies, drafts, tests and other people's libraries.
_SPARE = re.compile(
    r"(?<![a-z])(copy|draft|starter|template|old|backup|bak|orig(inal)?|scratch|tests?|spec"
    r"|min|bundle|chunk|vendor|jquery|bootstrap)(?![a-z])|\(\d+\)"
)
_LOOSE_SCRIPT = re.compile(r"""<script\b[^<>]{0,200}\bsrc=["']([^"'<>]+)["']""")


class Choice(NamedTuple):
    path: str
    rival: str = ""  # another file that is just as likely


class Unlikeliness(NamedTuple):
    """Files are compared by these, in this order."""

    defines_nothing: bool
    is_outside_the_app: bool
    is_spare: bool
    function_rank: int
    depth: int


def choose_file(files: Files) -> Choice:
    """Returns the file that most likely defines the player, or raises UnusableFileError."""
    paths = sorted(filter(is_the_students, files))
    code = [path for path in paths if is_script(path) or path.lower().endswith(names.PYTHON)]
    if not code:
        pages = [path for path in paths if path.lower().endswith(WEB_PAGES)]
        detail = f"{pages[0]} is a page, and {IN_A_PAGE}" if pages else ""
        raise UnusableFileError("", Failure("unusable", "has no Python or JavaScript", detail))
    used = _files_in_use(files)
    ranks = {path: _unlikeliness(files, path, used) for path in code}
    first, *others = sorted(code, key=ranks.__getitem__)
    is_tied = others and ranks[others[0]] == ranks[first] and not ranks[first].defines_nothing
    return Choice(first, others[0] if is_tied and not _are_linked(files, first, others[0]) else "")


def project_of(files: Files, path: str) -> Project:
    """Returns the file with the scripts that it imports, or raises UnusableFileError."""
    try:
        text = files[path]
        if path.lower().endswith(WEB_PAGES):
            failure = Failure("unusable", "is a page or a component", IN_A_PAGE)
        elif "\0" in text[:100]:
            failure = Failure("unusable", "is not UTF-8 text", "if it is UTF-16, save it as UTF-8")
        elif is_script(path):
            return _with_aliases(files, path)
        else:
            return Project(path, {path: text}, {})
    except NoAppError as error:
        failure = Failure("unusable", "could not be read", str(error).removesuffix("."))
    raise UnusableFileError(path, failure)


def _with_aliases(files: Files, path: str) -> Project:
    """An import such as "@/logic" starts at the app's entry point, so the app resolves it."""
    own = follow_imports(files, path)
    with suppress(NoAppError):
        app = find_app(files)
        if path in app.files:
            reached = [path]
            for importer in reached:  # The list grows as it is read.
                reached += sorted({*app.imports[importer].values()} - {*reached})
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
    return {path for path in used if not _SPARE.search(path.lower())}


def _unlikeliness(files: Files, path: str, used: set[str]) -> Unlikeliness:
    is_spare = path not in used and bool(_SPARE.search(posixpath.basename(path).lower()))
    defined = names.defined_in(_text_of(files, path))
    ranks = (rank for rank, usual in enumerate(names.FUNCTIONS) if names.named(defined, [usual]))
    rank = next(ranks, len(names.FUNCTIONS))
    # A spare file is no stand-in for an app whose own functions have other names.
    defines_nothing = not defined or (is_spare and bool(used))
    return Unlikeliness(defines_nothing, path not in used, is_spare, rank, path.count("/"))


def _are_linked(files: Files, first: str, second: str) -> bool:
    """Whether the first imports the second, so that both are checked."""
    with suppress(NoAppError):
        return is_script(first) and second in follow_imports(files, first).files
    return False


def _text_of(files: Files, path: str) -> str:
    try:
        return files[path]
    except NoAppError:  # It is too large to be written by hand.
        return ""
