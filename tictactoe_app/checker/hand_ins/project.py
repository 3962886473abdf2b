"""Finds the app among a hand-in's files: its entry point, and what that imports.

Nothing here reads the disk, so the page uses it too. A hand-in is any mapping from a path with
forward slashes to the file's text, and only the files that are needed are looked up.
"""

import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

SCRIPTS = (".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".mts", ".cts")
GENERATED_FOLDERS = {"node_modules", "__pycache__", "__MACOSX", "venv", "env", "build", "dist"}
MAX_FILE_CHARACTERS = 1_000_000

# Where Create React App, Vite and the tutorial's sandbox start, the likeliest first.
ENTRY_POINTS = ("src/index", "src/main", "index", "main", "src/app", "app")

_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)(?:\*/|\Z))", re.MULTILINE)
_IMPORT = re.compile(r"""\b(?:from|import|require)\s*(?:\(\s*)?["']([^"'\n]{1,200})["']""")
_SCRIPT_TAG = re.compile(r"""<script\b[^<>]*\bsrc=["']/?([^"'<>]+)["']""")
_REACT = re.compile(r"""["']react(-dom)?["'/]|\bReact(DOM)?\.|(\breturn|=>)\s*(\(\s*)?<[\w>]""")

Files = Mapping[str, str]


class NoAppError(ValueError):
    """The files hold no React app that can be run. The message says why."""


class NotReactError(NoAppError):
    """The files can be read, but no React app was found in them."""


class Project(NamedTuple):
    """A program to run: its entry point, and all the files that it needs."""

    entry: str  # the file that is run first
    files: dict[str, str]  # that file, and all that it imports
    imports: dict[str, dict[str, str]]  # for each file, the path behind each of its own imports

    @property
    def is_react(self) -> bool:
        return any(map(_REACT.search, self.files.values()))


def is_students_own(path: str) -> bool:
    """Returns whether the path is outside hidden folders and generated ones, like node_modules."""
    return not any(part.startswith(".") or part in GENERATED_FOLDERS for part in path.split("/"))


def find_app(files: Files, entry: str | None = None) -> Project:
    """Returns the React app that starts at `entry`, or else at the files' own entry point."""
    candidates = [entry] if entry else entry_points(files)
    projects = [follow_imports(files, path) for path in candidates if is_script(path)]
    apps = [project for project in projects if project.is_react]
    if not apps:
        raise NotReactError(_why_no_app([entry] if entry else list(files), projects))
    first = apps[0]
    for other in apps[1:]:
        is_as_near = _folder_of(other).count("/") == _folder_of(first).count("/")
        if is_as_near and _folder_of(other) != _folder_of(first):
            folders = f"{_folder_of(first)} and {_folder_of(other)}"
            raise NoAppError(f"It has more than one app, in {folders}. Name the one to grade.")
    return first


def entry_points(files: Files) -> list[str]:
    """Returns the files where an app may start, the likeliest first."""
    paths = sorted(filter(is_students_own, files))
    scripts = list(filter(is_script, paths))
    ranks: dict[str, tuple[int, int]] = {}
    for path in scripts:
        stem = "/" + posixpath.splitext(path)[0].lower()
        for rank, usual in enumerate(ENTRY_POINTS):
            if stem.endswith(f"/{usual}"):
                ranks.setdefault(path, (stem.count("/") - usual.count("/"), rank))
    for page in (path for path in paths if posixpath.basename(path) == "index.html"):
        for source in _SCRIPT_TAG.findall(files[page]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(page), source))
            if path in scripts and "src" in path.split("/"):  # elsewhere it may be a built bundle
                ranks[path] = (page.count("/") + 1, -1)
    return sorted(ranks, key=ranks.__getitem__) or scripts[: len(scripts) == 1]


def follow_imports(files: Files, entry: str) -> Project:
    """Returns `entry` with the student's own files that it imports, directly or not."""
    # Students on macOS and Windows never notice an import in the wrong case.
    paths = {path.lower(): path for path in files} | {path: path for path in files}
    project, waiting = Project(entry, {}, {}), [entry]
    while waiting:
        if (path := waiting.pop()) in project.files:
            continue
        text = project.files[path] = _checked_text(path, files[path])
        names = _IMPORT.findall(_COMMENT.sub("", text))
        found = {name: _resolve(name, path, entry, paths) for name in names}
        project.imports[path] = {name: target for name, target in found.items() if target}
        waiting += project.imports[path].values()
    return project


def is_script(path: str) -> bool:
    return path.lower().endswith(SCRIPTS)


def _resolve(name: str, importer: str, entry: str, paths: Mapping[str, str]) -> str | None:
    """Returns the file that an import names. A package, a style or a picture has none."""
    if name.startswith("."):
        base = posixpath.join(posixpath.dirname(importer), name)
    elif name.startswith(("@/", "~/", "src/", "/src/")) or "/" in name.removeprefix("react"):
        # By the usual settings of Vite and TypeScript, these start at the folder of sources.
        base = posixpath.join(posixpath.dirname(entry), re.sub("^(@|~|/?src)/", "", name))
    else:
        return None
    base = posixpath.normpath(base)
    stem = base.removesuffix(".js")  # TypeScript imports x.ts as x.js
    tries = [base, *(stem + suffix for suffix in (*SCRIPTS, ".json"))]
    tries += [posixpath.normpath(f"{base}/index{suffix}") for suffix in SCRIPTS]
    found = (paths.get(path) or paths.get(path.lower()) for path in tries)
    code = (path for path in found if path and path.lower().endswith((*SCRIPTS, ".json")))
    return next(code, None)


def _checked_text(path: str, text: str) -> str:
    if len(text) > MAX_FILE_CHARACTERS:
        raise NoAppError(f"{path} has more than {MAX_FILE_CHARACTERS:,} characters.")
    if "\0" in text[:100]:
        raise NoAppError(f"{path} seems to be saved as UTF-16. Save it as UTF-8.")
    return text


def _folder_of(project: Project) -> str:
    """Returns the project's own folder, with a slash after each of its parts."""
    folder, slash, _ = project.entry.rpartition("/")
    return (folder + slash).removesuffix("src/")


def _why_no_app(paths: list[str], projects: list[Project]) -> str:
    own = [path.lower() for path in paths if is_students_own(path)]
    advice = "`tictactoe check` checks a file of functions."
    if projects and not projects[0].files[projects[0].entry].strip():
        return f"{projects[0].entry} is empty."
    if projects or any(path.endswith((".html", ".vue", ".svelte")) for path in own):
        return f"It is not a React app. {advice}"
    if any(map(is_script, own)):
        return "It has no index.js, main.jsx or App.js to start from. Name the app's file."
    if any(path.endswith((".py", ".ipynb")) for path in own):
        return f"It is Python, not a React app. {advice}"
    return "It has no JavaScript or TypeScript."
