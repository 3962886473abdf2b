"""Finds the apps among a set of files, which may hold several projects."""

import posixpath
import re
from collections.abc import Sequence

from .branches import challenges_in
from .imports import is_script
from .project import (
    Files,
    NoAppError,
    NotReactError,
    Project,
    entry_points,
    find_app,
    is_students_own,
)

MAX_ENTRY_POINTS = 60

Apps = dict[str, Project | str]  # by folder: the app, or why it cannot be run

_ABOUT_THE_GAME = re.compile(r"winner|square|tic.?tac|minimax", re.IGNORECASE)
_NEXT_JS_PAGE = re.compile(r"(^|/)app/page\.[jt]sx?$")


def apps_in(files: Files, linked_paths: Sequence[str] = ()) -> Apps:
    """Returns the games, or else any app, or else why there is none.

    With `linked_paths`, only the projects that those paths are in, or lead to, are returned.
    """
    apps: Apps = {}
    for folder, entry in _starts(files)[:MAX_ENTRY_POINTS]:
        if folder in apps or any(entry in app.files for app in _projects(apps)):
            continue
        try:
            app = find_app(files, entry)
        except NotReactError:
            continue
        except NoAppError as error:
            apps[folder] = str(error)
            continue
        # An app that this one imports is only a part of it.
        apps = {f: a for f, a in apps.items() if isinstance(a, str) or a.entry not in app.files}
        apps[folder] = app
    if not apps:
        return {"": only_app(files)}
    if linked_paths:
        apps = {folder: apps[folder] for path in linked_paths for folder in _linked(apps, path)}
    games = {folder: app for folder, app in apps.items() if _may_be_the_game(app)}
    return games or apps or {"": f"It has no app in {linked_paths[0]}, where the link leads."}


def only_app(files: Files, entry: str | None = None) -> Project | str:
    try:
        return find_app(files, entry)
    except NoAppError as error:
        return str(error)


def is_inside(path: str, folder: str) -> bool:
    return not folder or f"{path}/".startswith(f"{folder}/")


def _starts(files: Files) -> list[tuple[str, str]]:
    """Returns the files where an app may start, each after the name of its project."""
    scripts = sorted(path for path in files if is_script(path) and is_students_own(path))
    usual = [*filter(_NEXT_JS_PAGE.search, scripts), *entry_points(files)]
    starts = [(_project_folder(path), path) for path in usual if not _is_a_component(path)]
    # A file such as Challenge2.js is a project by itself.
    named = (path for path in scripts if not usual or challenges_in(posixpath.basename(path)))
    return starts + [(path, path) for path in named]


def _project_folder(entry: str) -> str:
    return re.sub(r"(^|/)src$", "", posixpath.dirname(entry))


def _is_a_component(path: str) -> bool:
    """Returns True for a file such as src/Board/index.js, which only looks like a start."""
    return bool(re.search(r"(^|/)src/(?!pages/)(.+/)?(?<!src/)index\.\w+$", path))


def _linked(apps: Apps, path: str) -> list[str]:
    """Returns the project folders below the path, or else the nearest one above it."""
    below = [folder for folder in apps if is_inside(folder, path)]
    return below or sorted((folder for folder in apps if is_inside(path, folder)), key=len)[-1:]


def _projects(apps: Apps) -> list[Project]:
    return [app for app in apps.values() if not isinstance(app, str)]


def _may_be_the_game(app: Project | str) -> bool:
    return isinstance(app, str) or any(map(_ABOUT_THE_GAME.search, app.files.values()))
