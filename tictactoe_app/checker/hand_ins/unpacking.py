"""Unpacks a zip into a temporary folder, so that it can be read like any other folder."""

import re
from pathlib import Path
from tempfile import mkdtemp

from .disk import reading, size_of
from .files import check_count, check_size
from .project import is_students_own
from .zips import Zip

STUDENTS_WORTH = 25  # A class's zip may be this many times as large as one student's.

# Of a .git folder, only the branches and their commits. Its settings and hooks stay in the zip.
_GIT_DATA = re.compile(
    r"HEAD|packed-refs|shallow|refs/.+"
    r"|objects/([0-9a-f]{2}/[0-9a-f]+|pack/pack-[0-9a-f]+\.(pack|idx))"
)


def unpack(file: Path, scratch: Path, scale: int = 1) -> tuple[Path, int]:
    """Returns a new folder in `scratch` and the bytes in it. `scale` multiplies the limits."""
    check_size("The zip", size_of(file), scale)
    with reading("It"), file.open("rb") as opened:
        archive = Zip(opened)
        needed = list(filter(_is_needed, archive.sizes))
        size = sum(archive.sizes[path] for path in needed)
        check_count(len(needed), scale)
        check_size("Unpacked, the zip", size, scale)
        folder = Path(mkdtemp(dir=scratch))
        for path in [*needed, *filter(is_students_own, archive.folders)]:
            unpacked = archive.extract(path, folder)
            if unpacked.match(".git/HEAD"):  # Git needs these even if they are empty.
                for name in ("refs", "objects"):
                    unpacked.with_name(name).mkdir(exist_ok=True)
    return folder, size


def _is_needed(path: str) -> bool:
    top, git, inside = f"/{path}".partition("/.git/")
    return is_students_own(top) and (not git or bool(_GIT_DATA.fullmatch(inside)))
