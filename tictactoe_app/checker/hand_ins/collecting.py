"""Turns what the user named into one hand-in for each student, or says why that is in doubt."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from .disk import entries_of, has_code, is_folder, is_zip, paths_in
from .downloads import PLATFORMS_FILE, read_download
from .files import UnreadableError
from .folders import attached_links, possible_hand_ins
from .hand_in import Attachment, HandIn
from .link_lists import OTHER_SPREADSHEETS, TABLES, read_link_list
from .links import LINK, distinct, read_link
from .unpacking import STUDENTS_WORTH, unpack
from .zips import Zip

MAX_ZIP_DEPTH = 3  # of zips that hold only another zip

# The last kind is what Excel makes while a file is open.
_NEVER_A_HAND_IN = re.compile(r"readme\.md|thumbs\.db|desktop\.ini|~\$.*", re.IGNORECASE)


@dataclass
class Collected:
    hand_ins: list[HandIn] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)  # of the inputs that hold a class, in words
    warnings: list[str] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)  # what no output may replace or lie in


class Collector:
    """Zips are unpacked into `scratch`. Files of which `is_output` is true are passed over."""

    def __init__(self, scratch: Path, is_output: Callable[[Path], bool] = lambda _: False) -> None:
        self._scratch, self._is_output = scratch, is_output
        self._found = Collected()
        self._zips: dict[Path, Path] = {}  # each zip as the user would name it, by its folder

    def collect(self, arguments: Sequence[str]) -> Collected:
        """Returns the hand-ins, or raises ValueError with the cause and what to do."""
        paths = [Path(each) for each in arguments]
        # A shell turns download/* into the files of the download.
        if not (all(map(os.path.exists, paths)) and self._add_download(paths)):
            for argument in arguments:
                self._add_argument(argument, is_alone=len(arguments) == 1)
        found = self._found
        _refuse_repeats(found.hand_ins)
        found.inputs += [each.path for hand_in in found.hand_ins for each in hand_in.attachments]
        found.inputs += filter(None, (k.local_path for h in found.hand_ins for k in h.links))
        found.hand_ins = _with_other_paths(_with_titles(found.hand_ins))
        return found

    def _add_argument(self, argument: str, is_alone: bool) -> None:
        path, suffix = Path(argument), Path(argument).suffix.lower()
        if (link := LINK.match(argument)) and not os.path.exists(argument):
            read = read_link(argument if argument.startswith("file:") else link[0])
            self._found.hand_ins.append(HandIn(read.name, (read,)))
        elif suffix in OTHER_SPREADSHEETS:
            raise ValueError(f"{path} cannot be read. Save it as .xlsx or as CSV UTF-8.")
        elif suffix in (*TABLES, ".txt") and not os.path.exists(path):
            raise ValueError(f"There is no file {path}.")
        elif os.path.isfile(path) and _is_a_list(path, is_alone):
            self._add_list(path, may_be_local=True)
        elif not self._add_class(path):
            attachments = (Attachment("", path),)
            hand_in = HandIn(str(path), (), attachments, location=str(path), is_named=True)
            self._found.hand_ins.append(hand_in._replace(title=Path(os.path.abspath(path)).name))

    def _add_class(self, path: Path, zip_depth: int = 0) -> bool:
        """Adds the students in a folder or a zip. Returns False if it is one student's work."""
        if is_zip(path):
            folder = self._unpack(path) if zip_depth < MAX_ZIP_DEPTH else None
            return bool(folder and self._add_class(folder, zip_depth + 1))
        names = (each for each in entries_of(path) if not _NEVER_A_HAND_IN.fullmatch(each.name))
        entries = [each for each in names if not self._is_output(each)]
        with self._naming(path):
            if self._add_download(entries):
                return True
            possible = possible_hand_ins(path, entries, is_from_zip=zip_depth > 0)
        if len(possible) == 1:
            [only] = possible
            if not os.path.islink(only) and self._add_class(only, zip_depth):
                return True
            if is_folder(only) or (has_code(only) and (zip_depth or not is_zip(only))):
                return False
        if possible:
            self._found.kinds.append(f"a class in {self._shown(path)}")
            self._add_entries(entries)
        return bool(possible)

    def _unpack(self, file: Path) -> Path | None:
        try:
            folder, _ = unpack(file, self._scratch, STUDENTS_WORTH)
        except UnreadableError as error:
            if _holds_a_download(file):
                raise ValueError(f"{file}: {error} Unpack it, and name the folder.") from None
            return None  # It gets a row that says why.
        self._zips[folder] = self._shown(file)
        self._found.inputs.append(file)
        return folder

    def _add_download(self, entries: Sequence[Path]) -> bool:
        if not (download := read_download(entries)):
            return False
        self._found.kinds.append(f"a download from {download.platform}")
        self._found.inputs += entries
        self._found.hand_ins += map(_with_attached_links, download.students)
        extra = [each for each in download.other_entries if has_code(each)]
        self._add_entries(extra)
        self._leave_out([each for each in download.other_entries if each not in extra])
        return True

    def _add_entries(self, entries: Sequence[Path]) -> None:
        """Adds a hand-in for each entry of a class's folder, and those of each list in it."""
        texts = [each for each in entries if each.suffix.lower() in (*TABLES, ".txt")]
        links = {each: _count_repositories(each) for each in texts if not os.path.islink(each)}
        for entry in entries:
            shown, suffix = self._shown(entry), entry.suffix.lower()
            if _holds_a_download(entry):
                raise ValueError(f"{shown} is a platform's download among other files. Name it.")
            if links.get(entry, 0) > 1 and suffix == ".txt" and 1 in links.values():
                raise ValueError(
                    f"{shown} has several links. If it is a list, move it out and name it too. "
                    "If it is one student's, put it in a folder with that student's name."
                )
            if links.get(entry, 0) > (suffix == ".txt") or (entry in links and suffix == ".xlsx"):
                self._add_list(entry, may_be_local=False)
            elif entry.name.lower() == "index.html":
                self._leave_out([entry])
            else:
                hand_in = HandIn(entry.name, (), (Attachment("", entry),), location=str(shown))
                self._found.hand_ins.append(_with_attached_links(hand_in))

    def _add_list(self, path: Path, may_be_local: bool) -> None:
        with self._naming(path):
            found = read_link_list(path, may_be_local)
        shown = self._shown(path)
        if may_be_local and not any(student.links for student in found.students):
            raise ValueError(
                f"{shown} has no links, such as https://github.com/owner/repository. "
                'In a table, head their column "Repository".'
            )
        columns = "".join(f', with links under "{each}"' for each in {*found.link_headings})
        self._found.kinds.append(f"the list {shown}{columns}")
        self._found.hand_ins += found.students
        self._found.inputs.append(path)
        for number, cells in found.left_out:
            text = " ".join(" ".join(cells).split())[:80]
            self._found.warnings.append(f"Left out: line {number} of {shown}: {text}")

    def _leave_out(self, entries: Sequence[Path]) -> None:
        self._found.warnings += (f"Left out: {self._shown(each)}" for each in entries)

    def _shown(self, path: Path) -> Path:
        """Returns the path as the user would write it, and not in the scratch folder."""
        for folder, file in self._zips.items():
            if path.is_relative_to(folder):
                return file / path.relative_to(folder)
        return path

    @contextmanager
    def _naming(self, path: Path) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise ValueError(f"{self._shown(path)}: {error}") from None


def _is_a_list(file: Path, is_alone: bool) -> bool:
    """A text with no link is taken for a faulty list only if nothing else was named."""
    suffix = file.suffix.lower()
    if suffix in TABLES or (suffix == ".txt" and is_alone):
        return True
    is_text = suffix in (".txt", ".md", "") and not _NEVER_A_HAND_IN.fullmatch(file.name)
    return is_text and _count_repositories(file.resolve()) > 0


def _refuse_repeats(hand_ins: Sequence[HandIn]) -> None:
    students = Counter((each.name, each.student_id) for each in hand_ins if each.student_id)
    for (name, student_id), times in students.items():
        if times > 1:
            raise ValueError(f"{name} ({student_id}) is in two of the inputs. Name only one.")


def _count_repositories(file: Path) -> int:
    return sum("/" in link.owner or bool(link.local_path) for link in attached_links(file))


def _holds_a_download(entry: Path) -> bool:
    paths = paths_in(entry)[1:]
    with suppress(UnreadableError):
        paths = list(Zip(entry).sizes) if is_zip(entry) and os.path.isfile(entry) else paths
    return any(map(PLATFORMS_FILE.search, paths))


def _with_attached_links(hand_in: HandIn) -> HandIn:
    """Takes the link from a text file, if that is all there is. A project's README has others."""
    paths = [each.path for each in hand_in.attachments]
    if hand_in.links or any(map(has_code, paths)):
        return hand_in
    if all(is_folder(each) and not entries_of(each) for each in paths):
        return hand_in._replace(attachments=())
    return hand_in.with_links(distinct(link for path in paths for link in attached_links(path)))


def _with_titles(hand_ins: list[HandIn]) -> list[HandIn]:
    """Gives each hand-in a title. A namesake's also has the ID, the repository or the folder."""
    titles = Counter(each.title or each.name for each in hand_ins)
    titled = []
    for hand_in in hand_ins:
        name, title = hand_in.name, hand_in.title or hand_in.name
        detail = hand_in.student_id or next((link.name for link in hand_in.links), "")
        if titles[title] > 1 and detail and detail != title:
            title = f"{title} ({detail})"
        elif titles[title] > 1 and hand_in.location:
            folders = (each.name for each in Path(os.path.abspath(hand_in.location)).parents)
            title = f"{next((each for each in folders if each != 'src'), '')}/{title}"
            name = hand_in.location
        titled.append(hand_in._replace(name=name, title=title))
    return titled


def _with_other_paths(hand_ins: list[HandIn]) -> list[HandIn]:
    paths = [{Path(os.path.realpath(a.path)) for a in each.attachments} for each in hand_ins]
    everyones = set().union(*paths)
    return [
        each._replace(other_paths=tuple(everyones - own)) if each.is_named else each
        for each, own in zip(hand_ins, paths, strict=True)
    ]
