"""What one student has handed in, before any of it is opened."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from .links import Link, likely_repositories


class Attachment(NamedTuple):
    name: str  # as the student called it
    path: Path  # of a file, a zip or a folder


class HandIn(NamedTuple):
    name: str  # for its row
    links: tuple[Link, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    student_id: str = ""  # or an email address
    notes: tuple[str, ...] = ()  # what the teacher should look at
    title: str = ""  # for the student: it has no path of this machine, and no namesake has it
    location: str = ""  # its path as the user would write it, if it is one file or folder
    is_named: bool = False  # whether the user named its path, and not a folder that holds it
    other_paths: tuple[Path, ...] = ()  # those of the other hand-ins, if it is named

    @property
    def is_empty(self) -> bool:
        return not self.links and not self.attachments

    @property
    def is_alone(self) -> bool:
        return self.is_named and not self.other_paths

    @property
    def key(self) -> object:
        """A value that is equal for two hand-ins that lead to the same work."""
        paths = (os.path.abspath(each.path) for each in self.attachments)
        return (*((link.key, link.pages) for link in self.links), *paths)

    def with_note(self, note: str) -> Self:
        return self._replace(notes=(*self.notes, note))

    def with_links(self, links: Sequence[Link], may_be_local: bool = False) -> Self:
        """Takes the links of one owner, the first. Another owner's may be someone else's work."""
        links = likely_repositories(links)
        allowed = [link for link in links if may_be_local or not link.local_path]
        own = tuple(link for link in allowed if link.owner == allowed[0].owner)
        others = [link.without_password for link in allowed if link.owner != allowed[0].owner]
        notes = {
            "A link to a local file was not followed.": len(allowed) < len(links),
            "The link is local: it leads to this computer.": any(link.local_path for link in own),
            f"It also links to {', '.join(others)}, which was not graded.": bool(others),
        }
        return self._replace(links=own, notes=(*self.notes, *filter(notes.get, notes)))
