"""`make check-book`: tries every reply to every move of the opening book."""

import sys
from pathlib import Path

import click

from tictactoe_app.cli.workers import in_parallel
from tictactoe_app.engine.book.entry import BOOK_FILE, BookEntry
from tictactoe_app.game import Position, Size

from .check_book_entry import check
from .make_sizes import open_book


@click.command()
@click.argument("names", metavar="[SIZES]...", nargs=-1)
@click.option(
    "--book",
    "book_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=BOOK_FILE,
    help="Another book than the published one.",
)
def check_book(names: tuple[str, ...], book_file: Path) -> None:
    """Check that a small search proves the result wherever the book ends.

    SIZES such as 4x9, with the shorter side first, pick some entries. The default is all.
    """
    book = {f"{size.rows}x{size.columns}": each for size, each in open_book(book_file).items()}
    if unknown := [name for name in names if name not in book]:
        raise click.UsageError(f"The book has no size {unknown[0]}. Write one like 4x9.")
    entries = [book[name] for name in names or book]
    ends_in_all = faults_in_all = 0
    with in_parallel(_check, entries) as answers:
        for size, ends, faults in answers:
            click.echo(f"{size}: {ends - len(faults):,} of {ends:,} ends are proven")
            for position in faults:
                click.echo(f"  not proven: {position}")
            ends_in_all, faults_in_all = ends_in_all + ends, faults_in_all + len(faults)
    click.echo(f"Sizes: {len(entries)}. Ends: {ends_in_all:,}. Faults: {faults_in_all:,}.")
    sys.exit(1 if faults_in_all else 0)


def _check(entry: BookEntry) -> tuple[Size, int, list[Position]]:
    return entry.size, *check(entry)


if __name__ == "__main__":
    check_book()
