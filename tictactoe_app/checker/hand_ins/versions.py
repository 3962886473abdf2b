"""Lists the versions of a student's app: on each branch and tag, in each folder and attachment."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from .apps import Apps, apps_in, is_inside, only_app
from .branches import Commit, Reference, as_they_stood, challenges_in
from .disk import is_program
from .files import UnreadableError
from .imports import is_script
from .project import Project
from .repository import MAX_REFERENCES, Repository
from .sources import Opener, Source


class Version(NamedTuple):
    app: Project | str  # or why there is none
    source: str = ""  # the attachment or the link, if the hand-in has a choice
    folder: str = ""  # the project's, within that
    reference: Reference | None = None  # None if it has no history
    has_edits: bool = False  # that are not committed

    @property
    def commit(self) -> Commit | None:
        return self.reference.commit if self.reference else None


@dataclass
class Versions:
    """A hand-in's versions at three times. With no deadline, all three lists are the same."""

    on_time: list[Version] = field(default_factory=list)
    written_on_time: list[Version] = field(default_factory=list)  # going by the author dates
    latest: list[Version] = field(default_factory=list)
    commits: set[Commit] = field(default_factory=set)  # of all branches and tags
    problems: list[str] = field(default_factory=list)  # why a part could not be read


def versions_in(opened: Opener, due: datetime | None) -> Versions:
    """Returns the versions. If there is none, the first of the problems says why."""
    found = Versions(problems=opened.problems)
    # An essay beside the work is no version of it, and no problem.
    with_work = [each for each in opened.sources if each.git_dir or _has_a_program(each)]
    for source in with_work if with_work or found.problems else opened.sources:
        with opened.noting_problems(source.name):
            _add_source(found, source, due)
    return found


def _has_a_program(source: Source) -> bool:
    return any(map(is_program, source.files or ()))


def _add_source(found: Versions, source: Source, due: datetime | None) -> None:
    repository = source.git_dir and Repository(source.git_dir, source.folder_in_repository)
    if not repository or not repository.references:
        if source.files is None:
            raise UnreadableError("The repository is empty: nothing has been pushed to it.")
        apps = {"": only_app(source.files, source.entry)} if source.entry else apps_in(source.files)
        if isinstance(why := apps.get(""), str) and len(apps) == 1:
            raise UnreadableError(why)
        for versions in (found.on_time, found.written_on_time, found.latest):
            versions += (Version(app, source.name, folder) for folder, app in apps.items())
        return
    if repository.has_too_many_references:
        found.problems.append(f"Only {MAX_REFERENCES} of its branches and tags were read.")
    reader, references = _Reader(repository, source), repository.references
    latest = list(reader.with_working_copy())
    found.latest += latest
    found.commits.update(commit for each in references for commit in each.history)
    if due:
        found.on_time += reader.at(as_they_stood(references, lambda c: c.time > due))
        found.written_on_time += reader.at(as_they_stood(references, lambda c: c.author_time > due))
    else:
        found.on_time += latest
        found.written_on_time += latest


class _Reader:
    """Reads the apps of a repository, each commit once."""

    def __init__(self, repository: Repository, source: Source) -> None:
        self._repository, self._source = repository, source
        self._apps: dict[Commit, Apps] = {}
        paths = dict.fromkeys(map(self._path_in, source.pages))
        self._linked_paths = [path for path in paths if path and self._has_code_at(path)]

    def at(self, references: Sequence[Reference]) -> Iterator[Version]:
        for reference in references:
            for folder, app in self._apps_at(reference.commit).items():
                yield Version(app, self._source.name, folder, reference)

    def with_working_copy(self) -> Iterator[Version]:
        """Yields the latest versions, with the checked-out files in the place of their commit."""
        references, files = self._repository.references, self._source.files
        head = next((each for each in references if each.is_checked_out and files), None)
        yield from self.at([each for each in references if each is not head])
        committed = self._apps_at(head.commit) if head else {}
        for folder, app in apps_in(files).items() if files else ():
            has_edits = app != committed.get(folder)
            yield Version(app, self._source.name, folder, head, has_edits)

    def _apps_at(self, commit: Commit) -> Apps:
        if commit not in self._apps:
            try:
                self._apps[commit] = apps_in(self._repository.files_at(commit), self._linked_paths)
            except UnreadableError as error:
                self._apps[commit] = {"": str(error)}
        return self._apps[commit]

    def _path_in(self, page: str) -> str:
        """Returns the folder of a page such as "main/react/game". A branch may have a slash too."""
        names = [each.name for each in self._repository.references if is_inside(page, each.name)]
        parts = page.split("/")[max(names, key=len, default="").count("/") + 1 :]
        # The other challenges lie beside a folder such as challenge-7.
        return "/".join(takewhile(lambda part: not challenges_in(part), parts))

    def _has_code_at(self, folder: str) -> bool:
        for reference in self._repository.references:
            with suppress(UnreadableError):
                paths = self._repository.files_at(reference.commit)
                if any(is_script(path) and is_inside(path, folder) for path in paths):
                    return True
        return False
