"""Writes a command's results to files, and never loses one that is already there."""

import os
import re
import secrets
import shutil
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

import click

from tictactoe_app.checker.hand_ins.files import decode
from tictactoe_app.checker.text import printable

output_file = click.Path(dir_okay=False, readable=False, path_type=Path)

# How the results of `grade` and `check` begin, also after Excel has saved them again.
_OWN_FIRST_LINE = re.compile(
    r'.*\bMet\W+Last commit\W+Needs a look|"?Hand-in\W+1 |\{"file": |.* data-tictactoe-report>'
)


def is_earlier_output(path: Path, outputs: Collection[Path]) -> bool:
    """Returns whether an entry of a class's folder comes from an earlier run, and is no hand-in."""
    is_named = any(_is_within(each, path) for each in outputs)
    if os.path.isdir(path):
        names = (name for _, _, names in os.walk(path) for name in names)
        return is_named and all(name.endswith(".md") or name.startswith(".") for name in names)
    with suppress(OSError):
        if os.path.isfile(path):
            with path.open("rb") as file:
                start = decode(file.read(1000), "replace")
            return bool(_OWN_FIRST_LINE.match(start)) or (is_named and not start)
    return False


def check_ending(option: str, path: Path, endings: Sequence[str]) -> None:
    if path.suffix.lower() not in endings and not _is_a_device(path):
        advice = f"Give it a name that ends in {endings[0]}."
        harm = "would overwrite" if path.exists() else "cannot write"
        raise click.UsageError(f"{option} {harm} {path}, which is another kind of file. {advice}")


def check_not_an_input(option: str, path: Path, inputs: Iterable[Path]) -> None:
    for each in (each for each in inputs if _is_within(path, each)):
        harm = "would write into the hand-in" if each.is_dir() else "would overwrite the input"
        raise click.UsageError(f"{option} {harm} {printable(each)}. Name another place.")


def check_writable(path: Path) -> None:
    """Raises now if the file cannot be written, as when Excel has it open. Changes nothing."""
    if _is_a_device(path):
        return
    try:
        if path.is_file():
            path.open("a").close()
        TemporaryFile(dir=path if path.is_dir() else path.resolve().parent).close()
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None


def write_output(path: Path, text: str, is_whole: bool = True, is_csv: bool = False) -> None:
    """Writes all of the text or none. A file with other contents is kept under another name.

    A text that is only a part, from a stopped run, goes beside an existing file.
    """
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    data = f"{text}\n".replace("\n", os.linesep).encode("utf-8-sig" if is_csv else "utf-8")
    if _is_a_device(path):
        path.write_bytes(data)
        return
    if not is_whole:
        path = path.with_stem(f"{path.stem}.partial") if path.exists() else path
        click.echo(f"The finished rows are in {printable(path)}.", err=True)
    target = Path(os.path.realpath(path))
    if target.exists() and target.read_bytes() == data:
        return
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
            _keep_a_copy(path)
        draft.replace(target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def _keep_a_copy(path: Path) -> None:
    names = (path.with_stem(f"{path.stem}.old{number}") for number in count(1))
    copy = next(each for each in names if not os.path.lexists(each))
    shutil.copy2(path, copy)
    click.echo(printable(f"The earlier {path} is kept as {copy}."), err=True)


def _is_within(path: Path, other: Path) -> bool:
    """Returns whether the path is the other, or lies in it, by whatever name."""
    real = Path(os.path.realpath(path))
    existing = (each for each in (real, *real.parents) if os.path.exists(each))
    return os.path.exists(other) and any(map(other.samefile, existing))


def _is_a_device(path: Path) -> bool:
    return path.is_char_device() or path.is_fifo()  # such as /dev/stdout
