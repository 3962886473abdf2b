"""Tells a divider from a row of empty squares, since both may be written `-|-|-`."""

import re

from .cells import SEPARATORS, symbols_in
from .guesses import Guesser

# A line that is either a divider or a row of empty squares.
DASHES = re.compile(rf"[: {SEPARATORS}]*+[-_=+~][-_=+~: {SEPARATORS}]*+")

# Patterns for where dividers (-) stand among rows (r): between all of them, or around them.
_DIVIDED = "-?(r-){2,}r-?|-r{3,}-"
_DIVIDED_TABLE = "-?r-r-?|r-r*"  # with bars, also under the first row alone, as in Markdown
# A row with no frame, in which the first and the last cell are wide enough for a mark.
_OPEN_ROW = re.compile(r".(\|.)+|.( \| .)+| .( \| .)+ ")


def find_dividers(lines: list[str], guesser: Guesser, has_header: bool) -> set[str]:
    """Returns the lines of dashes that cannot be rows, or that stand where dividers do."""
    lines = [line for line in lines if line.strip()]
    dashes = set(filter(DASHES.fullmatch, lines))
    rows = [line for line in lines if line not in dashes]
    rows = rows or [line for line in lines if not re.search("--|__|[=+~:]", line)]
    shapes, row_text = set(map(_shape, rows)), "\n".join(rows)
    has_bars = rows and all("|" in row for row in rows)
    has_touching_squares = re.search("[-XOxo._*]{2}", row_text)
    is_spaced = re.search(rf"\S[ {SEPARATORS}]|\|", row_text) and not has_touching_squares
    lengths = {length for length, _ in shapes}

    # First, the lines whose characters or length no row could have.
    dividers = {
        line
        for line in dashes
        if re.search("[=~]|[-+]:|:-", line)
        or ("+" in line and (has_bars or len(symbols_in(line)) not in lengths))
        or ("_" in line and has_bars and "|" not in line)
        or (re.search("--|__", line) and is_spaced and lengths != {len(symbols_in(line))})
    }

    # Then, the lines that are unlike the rows and stand in one of the patterns above.
    for text in sorted({line.strip() for line in (dashes - dividers).intersection(lines[:3])}):
        places = "".join("-" if x.strip() == text else "=" if x in dividers else "r" for x in lines)
        layouts = [_DIVIDED]
        if "|" in text and "-" in text and "--" not in text:
            layouts += [_DIVIDED_TABLE, "-r+"] if has_header else [_DIVIDED_TABLE]
        dash, shape = "_" if "_" in text else "-", _shape(text)
        is_like_a_row = dash in row_text and (dash == "_" or shape in shapes)
        if not is_like_a_row and re.fullmatch(f"=?({'|'.join(layouts)})=?", places):
            # A full board doesn't show how it writes an empty square.
            is_full = shapes == {shape} and not re.search(r"[-._*1-9]", row_text)
            options = [False, True] if len(rows) > 1 else [False]
            if not is_full or guesser.choose("the dashes are a dividing line or a row", options):
                dividers |= {line for line in lines if line.strip() == text}
    return dividers


def columns_under(divider: str, row: str) -> int:
    """Returns how many columns a divider shows, by its crossings or its length, or else 0."""
    if re.search("[+|]", divider):
        runs = [len(run) for run in re.findall("[-_=]+", divider)]
        if max(runs, default=0) == 2 and 1 in runs:  # Half of a cell may be only its padding.
            return 0
        return sum(2 * length >= min(max(runs), 4) for length in runs)  # but not short ends
    start, end = divider.find(divider.strip()), len(divider.rstrip())
    if (start, end) == (row.find("|"), row.rfind("|") + 1):  # a box
        return row.count("|") - 1
    fits = end == len(row) and not row[:start].strip() and _OPEN_ROW.fullmatch(row[start:])
    return row.count("|") + 1 if fits else 0


def _shape(line: str) -> tuple[int, bool]:
    """Returns what two rows of one board have in common: their length, and their use of bars."""
    return len(symbols_in(line)), "|" in line
