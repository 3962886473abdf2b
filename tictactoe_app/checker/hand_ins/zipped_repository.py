"""Unpacks the repository of a project that was zipped with its .git folder."""

import re
from pathlib import Path

from .files import UnreadableError, check_count, check_size
from .imports import is_script
from .zips import Zip

# Only the branches and their commits. No such name can lead out of the folder, and the
# repository's settings and hooks stay in the zip.
_NEEDED = re.compile(
    r"HEAD|packed-refs|shallow|refs(/\w[^/:\\\0]*)+"
    r"|objects/([0-9a-f]{2}/[0-9a-f]+|pack/pack-[0-9a-f]+\.(pack|idx))"
)


def unpack_repository(archive: Zip, scratch: Path) -> tuple[Path, str] | None:
    """Returns the repository in `scratch`, and its working copy's folder in the zip, if any."""
    heads = [path for path in archive.sizes if f"/{path}".endswith("/.git/HEAD")]
    tops = [path.removesuffix(".git/HEAD") for path in heads]
    scripts = list(filter(is_script, archive.files()))
    top = min(tops, key=len, default=None)
    if top is None or not all(path.startswith(top) for path in scripts):
        return None
    inside = (path for path in archive.sizes if path.startswith(f"{top}.git/"))
    names = {path: path.removeprefix(f"{top}.git/") for path in inside}
    needed = {path: name for path, name in names.items() if _NEEDED.fullmatch(name)}
    check_count(len(needed))
    check_size("The repository", sum(archive.sizes[path] for path in needed))
    git_dir = scratch / ".git"
    try:
        for folder in ("refs", "objects"):
            (git_dir / folder).mkdir(parents=True)
        for path, name in needed.items():
            (git_dir / name).parent.mkdir(parents=True, exist_ok=True)
            (git_dir / name).write_bytes(archive.read(path))
    except OSError as error:
        raise UnreadableError(f"Its repository cannot be unpacked: {error.strerror}.") from None
    return git_dir, top
