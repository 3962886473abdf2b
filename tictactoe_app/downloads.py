"""Names and packs the large files that a page downloads."""

import gzip
import hashlib
from typing import NamedTuple


class Download(NamedTuple):
    path: str  # within the site
    content: bytes


def named_for_content(folder: str, name: str, ending: str, content: bytes) -> Download:
    """Puts a hash in the name, so that no cache can give a page the files of another version."""
    return Download(f"{folder}/{name}-{hashlib.sha256(content).hexdigest()[:12]}.{ending}", content)


def packed(folder: str, name: str, content: bytes) -> Download:
    """Gzips the file. It is not named .gz, or some servers would have the browser unpack it."""
    return named_for_content(folder, name, "bin", gzip.compress(content, mtime=0))
