"""Opens a hand-in, and finds the version of its app on which each challenge is graded."""

import os
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from .branches import Branch, BranchChoice, challenges_in, choose_branch, default_branch
from .collecting import HandIn, unwrap
from .disk import file_alone, files_around, files_in_folder, is_zip, open_zip
from .files import LazyFiles, UnreadableError
from .git import clone
from .links import Link
from .project import Files, NoAppError, Project, find_app
from .repository import Repository, git_dir_of
from .zipped_repository import unpack_repository


class Version(NamedTuple):
    """The app on which one challenge is graded, and the branch that it came from."""

    app: Project | str  # or why there is none
    choice: BranchChoice | None = None  # None outside a repository
    has_edits: bool = False  # that are not committed


class OpenedVersions(NamedTuple):
    versions: dict[int, Version]  # by challenge
    branches: tuple[Branch, ...] = ()


class Opener(NamedTuple):
    challenges: Collection[int]
    clone_seconds: float
    stop: threading.Event  # ends a clone that is under way

    def open(self, hand_in: HandIn, scratch: Path) -> OpenedVersions:
        """Reads the hand-in. It writes only temporary files, in the empty folder `scratch`."""
        try:
            if isinstance(hand_in.source, Link):
                return self._open_link(hand_in.source, scratch)
            if isinstance(hand_in.source, Path):
                return self._open_path(hand_in.source, scratch, hand_in.is_among_others)
            raise UnreadableError("No link was handed in.")
        except NoAppError as error:
            return self._for_all(str(error))
        except (OSError, ValueError) as error:  # whose own words can name a path
            return self._for_all(f"It cannot be read ({type(error).__name__}).")

    def _open_link(self, link: Link, scratch: Path) -> OpenedVersions:
        if not link.is_local:
            git_dir = clone(link.url, scratch, self.clone_seconds, self.stop)
            return self._by_branch(Repository(git_dir))
        # Cloning would run git inside the student's repository, by its settings.
        address = urlsplit(link.url)
        server = "" if address.netloc in ("", "localhost") else f"//{address.netloc}"
        path = Path(url2pathname(server + address.path))
        for place in (path, Path(f"{path}.git")):
            if found := git_dir_of(place):
                return self._by_branch(Repository(found))
        if not os.path.exists(path):
            raise UnreadableError("There is no repository at this link.")
        return self._open_path(path, scratch, is_among_others=True)

    def _open_path(self, path: Path, scratch: Path, is_among_others: bool) -> OpenedVersions:
        path = unwrap(path)
        if is_zip(path):
            return self._open_zip(path, scratch)
        if not path.is_dir():
            files, entry = (file_alone(path), path.name) if is_among_others else files_around(path)
            return self._for_all(find_app(files, entry))
        git_dir = git_dir_of(path)
        if git_dir == path:
            return self._by_branch(Repository(path))
        repository = Repository(git_dir) if git_dir else None
        if not repository and not is_among_others:
            repository = _repository_around(path.resolve())
        files = files_in_folder(path)
        return self._by_branch(repository, files) if repository else self._for_all(find_app(files))

    def _open_zip(self, path: Path, scratch: Path) -> OpenedVersions:
        archive = open_zip(path)
        files = archive.files()
        if not (unpacked := unpack_repository(archive, scratch)):
            return self._for_all(find_app(files))
        git_dir, top = unpacked
        inside = {n.removeprefix(top): size for n, size in files.sizes.items() if n.startswith(top)}
        working_copy = LazyFiles(inside, lambda name: archive.read(top + name))
        return self._by_branch(Repository(git_dir), working_copy)

    def _by_branch(
        self, repository: Repository, working_copy: Files | None = None
    ) -> OpenedVersions:
        repository.check_size()
        branches = repository.branches
        if working_copy:
            branches = _with_checked_out(repository)
        if not branches:
            raise UnreadableError("The repository is empty: nothing has been pushed to it.")
        default = default_branch(branches, repository.default_name())
        choices = {number: choose_branch(number, branches, default) for number in self.challenges}
        read = {}
        for branch in {choice.branch for choice in choices.values()}:
            committed = _app_in(partial(repository.files_on, branch)) if branch.commit else ""
            app = _app_in(lambda: working_copy or {}) if branch.is_checked_out else committed
            read[branch] = Version(app, has_edits=app != committed)
        versions = {n: read[each.branch]._replace(choice=each) for n, each in choices.items()}
        return OpenedVersions(versions, tuple(branches))

    def _for_all(self, app: Project | str) -> OpenedVersions:
        return OpenedVersions(dict.fromkeys(self.challenges, Version(app)))


def _with_checked_out(repository: Repository) -> list[Branch]:
    """Returns the branches with the checked-out one marked, even before its first commit."""
    branches = [
        each._replace(is_checked_out=each.name == repository.head and not each.remote)
        for each in repository.branches
    ]
    if not branches or (repository.head and not any(each.is_checked_out for each in branches)):
        branches.append(Branch(repository.head or "HEAD", "", is_checked_out=True))
    return branches


def _repository_around(folder: Path) -> Repository | None:
    """Returns the repository above a project's folder, if a challenge's branch has that folder."""
    for top in folder.parents:
        if git_dir := git_dir_of(top):
            with suppress(UnreadableError):
                repository = Repository(git_dir, f"{folder.relative_to(top).as_posix()}/")
                named = (each for each in repository.branches if challenges_in(each.name))
                return repository if any(map(repository.has_folder, named)) else None
            break
    return None


def _app_in(read_files: Callable[[], Files]) -> Project | str:
    try:
        return find_app(read_files())
    except NoAppError as error:
        return str(error)
