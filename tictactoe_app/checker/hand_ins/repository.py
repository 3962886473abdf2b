"""Reads the branches of a git repository, and the files on each, without checking any out."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from os.path import isdir, isfile
from pathlib import Path

from .branches import Branch
from .files import LazyFiles, UnreadableError, check_size
from .git import read_git
from .imports import is_script

_FILE_MODES = ("100644", "100755")  # not symbolic links, which can lead anywhere
_SUBMODULE_MODE = "160000"
_LATEST_TIME = 32 * 10**9  # a commit can claim any time, and Windows counts only to the year 3000


def git_dir_of(folder: Path) -> Path | None:
    """Returns where git keeps its data, if this folder is the top of a repository."""
    if isfile(folder / ".git") or isfile(folder / ".git/HEAD"):
        return folder / ".git"
    return folder if isfile(folder / "HEAD") and isdir(folder / "objects") else None


class Repository:
    """A git repository. `folder`, which ends with a slash, limits it to one sub-folder."""

    def __init__(self, git_dir: Path, folder: str = "") -> None:
        self._git_dir, self._folder = git_dir, folder
        self._contents: dict[str, bytes] = {}  # the branches share most of their files
        self.head = self._target_of("HEAD").removeprefix("refs/heads/")  # empty if on no branch
        self.branches = self._read_branches()

    def check_size(self) -> None:
        sizes = re.findall(r"^size(?:-pack)?: (\d+)", self._text("count-objects", "-v"), re.M)
        check_size("The repository", 1024 * sum(map(int, sizes)))

    def default_name(self) -> str:
        """Returns the name of the default branch, or nothing if the repository does not say."""
        if self._git_dir.name != ".git":  # it has no working copy
            return self.head
        return self._target_of("refs/remotes/origin/HEAD").removeprefix("refs/remotes/origin/")

    def has_folder(self, branch: Branch) -> bool:
        return bool(self._text("ls-tree", "--full-tree", branch.commit, "--", self._folder))

    def files_on(self, branch: Branch) -> LazyFiles:
        options = ["-r", "-l", "-z", "--full-tree", branch.commit, "--", self._folder or "."]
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

    def _read_branches(self) -> list[Branch]:
        fields = "--format=%(refname) %(objectname) %(committerdate:unix) %(symref)"
        listing = self._text("for-each-ref", fields, "refs/heads", "refs/remotes")
        branches = []
        for line in listing.split("\n")[:-1]:
            reference, commit, seconds, points_to = line.split(" ")
            if points_to or not seconds.isdigit():
                continue
            _, kind, name = reference.split("/", 2)
            remote, _, name = name.partition("/") if kind == "remotes" else ("", "", name)
            time = datetime.fromtimestamp(min(int(seconds), _LATEST_TIME), UTC)
            branches.append(Branch(name, commit, time, remote))
        return branches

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
