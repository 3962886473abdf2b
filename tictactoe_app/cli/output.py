"""Writes a command's results to the file that the user named."""

from pathlib import Path

import click

output_file = click.Path(dir_okay=False, readable=False, path_type=Path)


def check_writable(path: Path) -> None:
    """Raises now if the file cannot be written, as when Excel has it open. Changes nothing."""
    is_new = not path.exists()
    path.open("a").close()
    if is_new:
        path.resolve().unlink()


def write_output(path: Path, text: str, is_csv: bool) -> None:
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    path.write_text(text + "\n", encoding="utf-8-sig" if is_csv else "utf-8")
