"""The folder that an export is written to. Only files that an export wrote are ever replaced."""

from collections.abc import Mapping
from pathlib import Path

RECORD = ".tictactoe-export"  # lists the export's files
SYSTEM_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")  # left by merely looking at a folder


def require_replaceable(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a new or empty folder.")
    record = folder / RECORD
    names = record.read_text(encoding="utf-8").splitlines() if record.is_file() else []
    known = {path for name in names for path in (folder / name, *(folder / name).parents)}
    for path in folder.rglob("*"):
        if path not in known and path.name not in SYSTEM_FILES:
            raise ValueError(
                f"{folder} holds {path.relative_to(folder)}, which is not from an export. "
                "Name a new or empty folder."
            )


def replace(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces the earlier export's files. The folder stays, as a server may be running in it.

    A file that has not changed stays too, since its date tells a browser to keep its copy.
    """
    require_replaceable(folder)
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {folder / name: content for name, content in files.items()}
    # The record is removed last and written first, so that an interrupted export can be run again.
    for path in sorted(set(folder.rglob("*")) - {folder / RECORD}, reverse=True):
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path.read_bytes() != wanted.get(path):
            path.unlink()
    (folder / RECORD).write_text("\n".join([RECORD, *files]), encoding="utf-8")
    for path, content in wanted.items():
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
