"""Finds the app among a hand-in's files: its entry point, and what that imports.

Nothing here reads the disk, so the page uses it too. A hand-in is any mapping from a path with
forward slashes to the file's text, and only the files that are needed are looked up.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from .imports import Resolver, is_script, picture_type

GENERATED_FOLDERS = {"node_modules", "__pycache__", "__MACOSX", "venv", "env", "build", "dist"}
MAX_FILE_CHARACTERS = 1_000_000

# Where Create React App, Vite and the tutorial's sandbox start, the likeliest first.
ENTRY_POINTS = ("src/index", "src/main", "index", "main", "src/app", "app")

# What Create React App and Vite build, as on a branch for GitHub Pages. Its name ends in a hash.
_BUILT_SCRIPT = re.compile(
    r"(^|/)(static/js/[^/]+\.[\da-f]{8}(\.chunk)?|(?<!src/)assets/index[.-][\w-]{8})\.js$"
)
_SCRIPT_TAG = re.compile(r"""<script\b[^<>]*\bsrc=["']/?([^"'<>]+)["']""")
_REACT = re.compile(r"""["']react(-dom)?["'/]|\bReact(DOM)?\.|(\breturn|=>)\s*(\(\s*)?<[\w>]""")

_OLD_RENDER = re.compile(r"""ReactDOM\.render\(|\brender\b.{0,40}from ["']react-dom["']""")
_CODE = (".json", ".py")  # besides scripts

Files = Mapping[str, str]


class NoAppError(ValueError):
    """The files hold no React app that can be run. The message says why."""


class NotReactError(NoAppError):
    """The files can be read, but no React app was found in them."""


class SeveralAppsError(NoAppError):
    """The files hold several apps, and none is likelier than the others."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        folders = " and ".join(list(entries)[:2])
        super().__init__(f"It has more than one app, in {folders}. Name the one to grade.")
        self.entries = entries  # the entry point in each folder


class Project(NamedTuple):
    """A program to run: its entry point, and all the files that it needs."""

    entry: str  # the file that is run first
    files: dict[str, str]  # that file, and all the code that it imports
    imports: dict[str, dict[str, str]]  # for each file, the path behind each of its own imports
    # The rest is only for an app.
    resources: Files = {}  # noqa: RUF012 (its index.html, package.json, styles and pictures)
    page: str = ""  # the path of its index.html
    react: int = 19  # the version that it runs on

    @property
    def is_react(self) -> bool:
        return any(map(_REACT.search, self.files.values()))


def is_students_own(path: str) -> bool:
    """Returns False for what is hidden or generated, such as node_modules and a built script."""
    if _BUILT_SCRIPT.search(path):
        return False
    return not any(part.startswith(".") or part in GENERATED_FOLDERS for part in path.split("/"))


def find_app(files: Files, entry: str | None = None) -> Project:
    """Returns the React app that has the file `entry`, or else the one that the files hold."""
    candidates = [_started_by(files, entry)] if entry else entry_points(files)
    projects = [follow_imports(files, path) for path in candidates if is_script(path)]
    apps = [project for project in projects if project.is_react]
    if not apps:
        raise NotReactError(_why_no_app([entry] if entry else list(files), projects))
    entries: dict[str, str] = {}
    for app in apps:
        if _folder_of(app).count("/") == _folder_of(apps[0]).count("/"):
            entries.setdefault(_folder_of(app), app.entry)
    if len(entries) > 1:
        raise SeveralAppsError(entries)
    return _with_page(files, apps[0])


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
    """Returns `entry` with the student's own code that it imports, directly or not."""
    resolver = Resolver(files, entry)
    project, waiting = Project(entry, {}, {}), [entry]
    while waiting:
        if (path := waiting.pop()) in project.files:
            continue
        text = project.files[path] = _checked_text(path, files[path])
        project.imports[path] = {} if path.endswith(".json") else resolver.imports_of(path, text)
        waiting += filter(_is_code, project.imports[path].values())
    return project


def _is_code(path: str) -> bool:
    return is_script(path) or path.lower().endswith(_CODE)


def _started_by(files: Files, path: str) -> str:
    """Returns the entry file that imports `path` and puts it on the page, or else `path` itself."""
    for entry in entry_points(files):
        with suppress(NoAppError):  # The file that was named may lie among anything.
            text = files[entry]
            imported = Resolver(files, entry).imports_of(entry, text).values()
            if path in imported and "react-dom" in text:
                return entry
    return path


def _with_page(files: Files, app: Project) -> Project:
    """Adds what the app is shown with: its page, its styles, its pictures and its React."""
    folder, resolver = _folder_of(app), Resolver(files, app.entry)
    pages = [f"{folder}index.html", f"{folder}public/index.html"]
    page = next((each for each in pages if each in files), "")
    imported = [path for each in app.imports.values() for path in each.values()]
    waiting = [page, f"{folder}package.json", *(path for path in imported if not _is_code(path))]
    resources: dict[str, str] = {}
    imports = dict(app.imports)
    for path in waiting:  # The list grows as it is read.
        if path in files and path not in resources:
            is_text = path.lower().endswith((".css", ".html", ".json"))
            is_read = is_text or picture_type(path)
            resources[path] = _checked_text(path, files[path]) if is_read else ""
            if is_text and path not in imports:
                imports[path] = resolver.imports_of(path, resources[path])
                waiting += imports[path].values()
    react = _react_version(resources.get(f"{folder}package.json", ""), app)
    return app._replace(imports=imports, resources=resources, page=page, react=react)


def _react_version(package_json: str, app: Project) -> int:
    """Returns 18 for an app that was written for React 18 or earlier, and otherwise 19."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        about = json.loads(package_json)
        wanted = {**about.get("devDependencies", {}), **about.get("dependencies", {})}["react"]
        return 18 if re.match(r"[\^~=v ]*(0|1[5-8])\b", wanted) else 19
    return 18 if any(map(_OLD_RENDER.search, app.files.values())) else 19


def _checked_text(path: str, text: str) -> str:
    if len(text) > MAX_FILE_CHARACTERS:
        raise NoAppError(f"{path} has more than {MAX_FILE_CHARACTERS:,} characters.")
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
