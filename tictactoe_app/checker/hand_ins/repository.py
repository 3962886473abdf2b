"""Reads the branches and tags of a git repository, and their files, without checking any out."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from .branches import Commit, Reference, challenges_in
from .files import LazyFiles, UnreadableError, check_size
from .git import read_git
from .imports import is_script

MAX_REFERENCES = 100

_FILE_MODES = ("100644", "100755")  # not symbolic links, which can lead anywhere
_SUBMODULE_MODE = "160000"
_LATEST_TIME = 32 * 10**9  # a commit can claim any time, and Windows counts only to the year 3000
_PLACES = ("refs/heads/", "refs/remotes/origin/", "refs/tags/")
_NOT_THE_STUDENTS = re.compile(r"(dependabot|renovate)/|snyk-(fix|upgrade)-|HEAD$")


def check_self_contained(git_dir: Path) -> None:
    """Refuses a repository that would lead git to another's data, such as a classmate's."""
    pointers = (git_dir / "commondir", git_dir / "objects/info/alternates")
    inside = (
        os.path.join(parent, name)
        for parent, folders, files in os.walk(git_dir)
        for name in folders + files
        if os.path.basename(parent) != "hooks"
    )
    has_link = os.path.islink(git_dir) or any(map(os.path.islink, inside))
    if has_link or os.path.isfile(git_dir) or any(map(os.path.exists, pointers)):
        raise UnreadableError("Its repository keeps its data outside the hand-in. Clone it afresh.")


class Repository:
    """A git repository. `folder`, which ends with a slash, limits it to one sub-folder."""

    def __init__(self, git_dir: Path, folder: str = "") -> None:
        self._git_dir, self._folder = git_dir, folder
        self._contents: dict[str, bytes] = {}  # the branches share most of their files
        sizes = re.findall(r"^size(?:-pack)?: (\d+)", self._text("count-objects", "-v"), re.M)
        check_size("The repository", 1024 * sum(map(int, sizes)))
        tips = self._read_tips()
        self.has_too_many_references = len(tips) > MAX_REFERENCES
        self.references = self._read_references(dict(list(tips.items())[:MAX_REFERENCES]))

    def has_folder(self, commit: Commit) -> bool:
        return bool(self._text("ls-tree", "--full-tree", commit.hash, "--", self._folder))

    def files_at(self, commit: Commit) -> LazyFiles:
        options = ["-r", "-l", "-z", "--full-tree", commit.hash, "--", self._folder or "."]
        sizes, objects, submodules = {}, {}, []
        for line in self._text("ls-tree", *options).split("\0")[:-1]:
            details, _, path = line.partition("\t")
            mode, _, name, size = details.split()
            path = path.removeprefix(self._folder)
            if mode in _FILE_MODES:
                sizes[path], objects[path] = int(size) if size.isdigit() else 0, name
            elif mode == _SUBMODULE_MODE:
                submodules.append(path)
        files = LazyFiles(sizes, lambda path: self._content(objects[path]))
        check_size("Unpacked, the branch", sum(files.sizes.values()))
        if submodules and not any(map(is_script, files)):
            why = "is a repository of its own, so its files were not committed to this one"
            raise UnreadableError(f"The folder {submodules[0]} {why}.")
        return files

    def _read_tips(self) -> dict[tuple[str, str], str]:
        """Returns each reference's commit by its place and name, those that matter most first."""
        fields = "--format=%(refname) %(objecttype) %(objectname) %(*objecttype) %(*objectname)"
        tips = {}
        for line in self._text("for-each-ref", "--sort=-creatordate", fields, *_PLACES).split("\n"):
            if found := re.fullmatch(rf"({'|'.join(_PLACES)})([^ ]+) .*\bcommit (\w+) *", line):
                place, name, commit = found.groups()
                if not _NOT_THE_STUDENTS.match(name):
                    tips[place, name] = commit
        order = sorted(tips, key=lambda key: (not challenges_in(key[1]), key[0] == "refs/tags/"))
        return {key: tips[key] for key in order}

    def _read_references(self, tips: dict[tuple[str, str], str]) -> list[Reference]:
        commits, parents = self._read_commits(set(tips.values()))
        head = self._target_of("HEAD").removeprefix("refs/heads/")
        is_bare = self._git_dir.name != ".git"
        origins = self._target_of("refs/remotes/origin/HEAD").removeprefix("refs/remotes/origin/")
        names = {name for place, name in tips if place != "refs/tags/"}
        likely = (head if is_bare else origins, "main", "master", head)
        default = next((name for name in likely if name in names), "")
        references = []
        for (place, name), tip in tips.items():
            history: dict[str, Commit] = {}
            while tip in commits and tip not in history:  # A graft can make a history go round.
                history[tip], tip = commits[tip], parents[tip]
            is_tag, is_local = place == "refs/tags/", place == "refs/heads/"
            remote = "" if is_tag or is_local else "origin"
            is_default, is_head = name == default and not is_tag, name == head and is_local
            reference = Reference(name, tuple(history.values()), remote, is_tag, is_default)
            references.append(reference._replace(is_checked_out=is_head and not is_bare))
        return [each for each in references if not _is_outdated(each, references)]

    def _read_commits(self, tips: set[str]) -> tuple[dict[str, Commit], dict[str, str]]:
        """Returns the commits and their first parents, by hash."""
        commits, parents = {}, {}
        options = ["--first-parent", "--format=%H:%ct:%at:%P", *tips, "--"]
        listing = self._text("rev-list", *options) if tips else ""
        for name, time, author_time, parent in re.findall(r"^(\w+):(.*):(.*):(\w*)", listing, re.M):
            commits[name], parents[name] = Commit(name, _time(time), _time(author_time)), parent
        return commits, parents

    def _target_of(self, reference: str) -> str:
        with suppress(UnreadableError):
            return self._text("symbolic-ref", "--quiet", reference).strip()
        return ""

    def _content(self, name: str) -> bytes:
        if name not in self._contents:
            self._contents[name] = read_git(self._git_dir, "cat-file", "blob", name)
        return self._contents[name]

    def _text(self, *arguments: str) -> str:
        return read_git(self._git_dir, *arguments).decode("utf-8", "replace")


def _is_outdated(branch: Reference, references: list[Reference]) -> bool:
    """Returns whether its twin, the local one or origin's, has all its commits."""
    twins = (each for each in references if each.name == branch.name and not each.is_tag)
    twin = next((each for each in twins if each.remote != branch.remote), None)
    if not twin or branch.is_tag or branch.is_checked_out:
        return False
    return bool(branch.remote) if twin.commit == branch.commit else branch.commit in twin.history


def _time(seconds: str) -> datetime:
    claimed = int(seconds) if seconds.isdigit() and len(seconds) < 20 else _LATEST_TIME
    return datetime.fromtimestamp(min(claimed, _LATEST_TIME), UTC)
