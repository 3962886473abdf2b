"""`make sizes`: proves the empty boards, and writes the Board sizes data and the opening book."""

import json
from functools import partial
from pathlib import Path

import click

from tictactoe_app.ai.experiment import PUBLISHED, Experiment, Finding, finding_for, sizes_up_to
from tictactoe_app.cli.shared import Seconds
from tictactoe_app.cli.workers import in_parallel
from tictactoe_app.engine.book.entry import BOOK_FILE, Book, BookEntry, as_json, read_book
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Size
from tictactoe_app.game.size import MAX_SIDE

from .write_book_entry import write_book_entry

FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--max", "side", type=click.IntRange(1, MAX_SIDE), default=12, help="Longest side.")
@click.option("--seconds", type=Seconds(), default=3600, help="Time for each size.")
@click.option("--book", "book_file", type=FILE, default=BOOK_FILE, help="The opening book.")
@click.option("--output", type=FILE, default=PUBLISHED, help="The data for Board sizes.")
def make_sizes(side: int, seconds: float, book_file: Path, output: Path) -> None:
    """Prove each size that the book does not have yet.

    The book is saved after every size, so a run that is stopped goes on from there. Delete it to
    prove everything again.
    """
    book, sizes, limit = open_book(book_file), sizes_up_to(side), Limit(seconds)
    findings = [finding_for(size, book[size].value, limit) for size in sizes if size in book]
    missing = [size for size in sizes if size not in book]
    click.echo(f"Sizes in the book: {len(findings)}. Left to prove: {len(missing)}.")
    with in_parallel(partial(_prove, limit=limit), missing) as answers:
        for finding, entry in answers:
            findings.append(finding)
            if entry:
                book[entry.size] = entry
                _save(book_file, as_json(book))
                click.echo(f"{entry.size}: a {entry.value}, {len(entry.moves)} book moves")
            else:
                click.echo(f"{Size(finding['rows'], finding['columns'])}: not proven in time")
    findings.sort(key=lambda finding: (finding["rows"], finding["columns"]))
    _save(output, Experiment(max=side, seconds=seconds, sizes=findings))


def open_book(path: Path) -> Book:
    try:
        return read_book(path)
    except (ValueError, KeyError, TypeError) as error:
        raise click.ClickException(f"{path} is not an opening book, or is damaged.") from error


def _prove(size: Size, limit: Limit) -> tuple[Finding, BookEntry | None]:
    entry = write_book_entry(size, limit)
    return finding_for(size, entry.value if entry else None, limit), entry


def _save(path: Path, data: object) -> None:
    """Replaces the file in one step, so that an interruption loses none of the proofs in it."""
    draft = path.with_suffix(".draft")
    try:
        draft.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from error


if __name__ == "__main__":
    make_sizes()
