"""Tells a class's folder from one student's project."""

import re
from collections.abc import Sequence
from contextlib import suppress
from os.path import isfile, lexists
from pathlib import Path

from .branches import challenges_in, is_only_a_challenge
from .disk import entries_of, git_dir_of, has_code, is_folder, is_zip, links_in_file, paths_in
from .files import MAX_FILE_BYTES, decode
from .links import Link, distinct

_LINK_FILES = (".txt", ".md", ".html", ".rtf", ".url", ".webloc", ".csv", ".tsv", "")
_START_FILE = re.compile(r"(app|index|main|game)\.([cm]?[jt]sx?|py|html)", re.IGNORECASE)
_PARTS_OF_A_PROJECT = {"public", "assets", "static", "css", "images", "img", "docs", "screenshots"}
_WHOLE_PROJECT = re.compile(r"/(package\.json$|src/)|^[^/]+/App\.[jt]sx?$|\.zip$")
_LOADED_NAME = re.compile(r"""\b(?:from|import|require|src)\b[\s(='"./]{1,9}([\w-]+)""")


def possible_hand_ins(folder: Path, entries: Sequence[Path], is_from_zip: bool) -> list[Path]:
    """Returns the entries that may each be a student's, or none if the folder is one project.

    Raises ValueError if it looks like a project and like a class.
    """
    code = [each for each in entries if has_code(each)]
    git_dir = git_dir_of(folder)
    # A teacher may keep a class in a repository too.
    if git_dir and git_dir != folder and sum(is_zip(e) or bool(git_dir_of(e)) for e in code) > 1:
        return code
    if mark := _mark_of_a_project(folder, entries, code, is_from_zip):
        whole = [each for each in code if each.name != "src" and _is_whole_project(each)]
        _refuse_if_also_a_class(mark, whole, at_least=2)
        return []
    if git_dir:  # A student's repository often has a second folder of code.
        _refuse_if_also_a_class(".git", code, at_least=3)
        return []
    if _are_challenges([each.name for each in code if is_folder(each)]):
        return []
    return [each for each in entries if each in code or _may_be_a_student(each)]


def attached_links(path: Path) -> list[Link]:
    """Returns the links in a text file, or in those of a folder."""
    files = entries_of(path) if is_folder(path) else [path]
    texts = (each for each in files if each.suffix.lower() in _LINK_FILES)
    return distinct(link for each in texts for link in links_in_file(each))


def _refuse_if_also_a_class(mark: str, works: Sequence[Path], at_least: int) -> None:
    names = [each.name for each in works if not challenges_in(each.name)]
    if len(names) >= at_least:
        raise ValueError(
            f"It is not clear whether this is one project or a class: it has {mark}, but also "
            f"{names[0]} and {names[1]}. Name the app's own folder or file, or each student's."
        )


def _mark_of_a_project(
    folder: Path, entries: Sequence[Path], code: Sequence[Path], is_from_zip: bool
) -> str:
    """Returns the name of what makes the folder a project, if anything does."""
    for name in ("package.json", "src"):
        if lexists(folder / name):
            return name
    if folder.resolve().name == "src":
        return "src"
    for file in filter(isfile, entries):
        is_start, others = _START_FILE.fullmatch(file.name), {e.stem for e in code if e != file}
        if is_start and (code == [file] or others & _names_loaded_by(file)):
            return file.name
        if is_from_zip and file in code and others and others <= _names_loaded_by(file):
            return file.name
    return ""


def _names_loaded_by(file: Path) -> set[str]:
    with suppress(OSError), file.open("rb") as opened:
        return set(_LOADED_NAME.findall(decode(opened.read(MAX_FILE_BYTES), "replace")))
    return set()


def _is_whole_project(entry: Path) -> bool:
    return bool(git_dir_of(entry) or any(map(_WHOLE_PROJECT.search, paths_in(entry))))


def _are_challenges(names: Sequence[str]) -> bool:
    """Returns whether these are one student's folders, such as challenge-1 and challenge-2."""
    return sum(map(is_only_a_challenge, names)) > max(1, len(names) / 2)


def _may_be_a_student(entry: Path) -> bool:
    if is_folder(entry):
        return entry.name.lower() not in _PARTS_OF_A_PROJECT
    is_a_page = _START_FILE.fullmatch(entry.name)
    return entry.suffix.lower() == ".xlsx" or bool(attached_links(entry) and not is_a_page)
