"""Finds the students in the "Download all" of Sakai, Canvas or Moodle."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from .disk import entries_of, has_code, is_folder, links_in_file
from .hand_in import Attachment, HandIn
from .link_lists import read_link_list
from .links import distinct

# How each platform names a student's files, in a folder or flat. `text` is what the student typed,
# and `file` is an attachment's own name, or is empty for a folder of attachments.
LAYOUTS = {
    "Sakai": re.compile(
        r"(?P<name>[^/]+?),? ?\((?P<id>[^()/]+)\)"
        r"(?:[/_](?:Submission attachment\(s\)_?(?P<file>.*)"
        r"|(?P<text>(?:(?<=/).*[^_]|(?<=_))_submissionText\.html)"
        r"|(?P<teachers>Feedback Attachment\(s\).*|timestamp\.txt)|.*))?"
    ),
    "Moodle": re.compile(
        r"(?P<name>[^/]+?)(?:_(?P<id>\d+))?_assignsubmission_"
        r"(?:file_?(?P<file>.*)|onlinetext[_/]+(?P<text>onlinetext\.html)|.*)"
    ),
    "Canvas": re.compile(
        r"(?P<name>[^/]+?)_(?P<late>(?:LATE|late)_)?(?P<id>\d+|(?<=anon_)[^\W_]+)_"
        r"(?:(?P<text>(?:link|text)\.html)|\d+_(?P<file>[^/]+))"
    ),
}
# A name that only a platform gives to a file.
PLATFORMS_FILE = re.compile(
    r"_submissionText\.html|Submission attachment\(s\)|_assignsubmission_|_\d+_(link|text)\.html"
)
ROSTER = ("Sakai", "grades.csv")


class Part(NamedTuple):
    """A file or a folder of one student, with the groups of its layout's pattern."""

    path: Path
    groups: dict[str, str | None]

    @property
    def is_known(self) -> bool:
        return any(self.groups.get(role) is not None for role in ("text", "file", "teachers"))


class Download(NamedTuple):
    platform: str
    students: list[HandIn]
    other_entries: list[Path]  # those that are no student's


def read_download(entries: Sequence[Path]) -> Download | None:
    """Returns the students, if these are the files and folders of a platform's download."""
    for platform, layout in LAYOUTS.items():
        students: dict[tuple[str, str], list[Part]] = {}
        others = []
        for entry in entries:
            if parts := list(_parts_of(entry, layout)):
                who = (parts[0].groups["name"] or "", parts[0].groups["id"] or "")
                students.setdefault(who, []).extend(parts)
            else:
                others.append(entry)
        if _is_certain(platform, students, len(others)):
            found = [_hand_in(platform, *who, parts) for who, parts in students.items()]
            for roster in [each for each in others if (platform, each.name) == ROSTER]:
                found = _with_roster(found, roster)
                others.remove(roster)
            return Download(platform, found, others)
    return None


def _parts_of(entry: Path, layout: re.Pattern[str]) -> Iterator[Part]:
    name = unicodedata.normalize("NFC", entry.name)
    if not (match := layout.fullmatch(name)):
        return
    part = Part(entry, match.groupdict())
    children = entries_of(entry) if is_folder(entry) and not part.is_known else []
    for child in children:
        yield Part(child, (layout.fullmatch(f"{name}/{child.name}") or match).groupdict())
    if not children:
        yield part


def _is_certain(platform: str, students: dict[tuple[str, str], list[Part]], others: int) -> bool:
    parts = [part for each in students.values() for part in each]
    if platform != "Canvas" or any(part.groups["text"] for part in parts):
        return any(part.is_known for part in parts)
    # Files such as ann_2027_03_game.zip look the same, but their numbers are not IDs.
    return len({student_id for _, student_id in students}) == len(students) > max(1, others)


def _hand_in(platform: str, name: str, student_id: str, parts: list[Part]) -> HandIn:
    links, attachments = [], []
    for part in parts:
        if part.groups["text"]:
            links += links_in_file(part.path)
        elif (file := part.groups["file"]) is not None:
            if not is_folder(part.path) or entries_of(part.path):
                attachments.append(Attachment(file, part.path))
        elif not part.is_known and has_code(part.path):
            raise ValueError(
                f'It is not clear whether "{part.path.name}" is the work of {name}. '
                f"Put it with that student's attachments, or download from {platform} again, "
                "with its language set to English."
            )
    student = HandIn(name, attachments=tuple(attachments), student_id=student_id)
    if any(part.groups.get("late") for part in parts):
        student = student.with_note("The platform marks it as late.")
    return student.with_links(distinct(links))


def _with_roster(students: list[HandIn], roster: Path) -> list[HandIn]:
    """Adds what Sakai's own sheet says: who was late, and who has no folder."""
    try:
        listed = read_link_list(roster).students
    except ValueError as error:
        raise ValueError(f"{roster.name}: {error}") from None
    students = list(students)
    listed_ids = {row.student_id for row in listed}
    for row in listed:
        for index, student in enumerate(students):
            # A folder is named by the ID, unless that has accents or grading is anonymous.
            folder = f"{student.name} ({student.student_id})"
            is_unlisted = student.student_id not in listed_ids and folder not in listed_ids
            is_by_name = is_unlisted and _letters(student.name) == _letters(row.name)
            if row.student_id in (student.student_id, folder) or is_by_name:
                students[index] = student._replace(notes=(*student.notes, *row.notes))
                break
        else:
            students.append(row)
    return sorted(students, key=lambda each: each.name.casefold())


def _letters(name: str) -> str:
    """Returns the name without accents and punctuation, which Sakai changes in a folder's name."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", name)))
