"""Tells a rule from a row of empty squares: both may be written `-|-|-`."""

import re

from .cells import SEPARATORS, signs_in
from .guesses import Guess

DASHES = re.compile(rf"[: {SEPARATORS}]*+[-_=+~][-_=+~: {SEPARATORS}]*+")  # one or the other

# Where rules (-) stand among rows (r): between all of them, or round them.
_RULED = "-?(r-){2,}r-?|-r{3,}-"
_RULED_TABLE = "-?r-r-?|r-r*"  # with bars, also under the first row alone, as in Markdown
# A row with no frame, in which the first and the last cell have the room of a mark.
_OPEN_ROW = re.compile(r".(\|.)+|.( \| .)+| .( \| .)+ ")


def rules_among(lines: list[str], guess: Guess, has_header: bool) -> set[str]:
    """A line of dashes is a rule if it can't be a row, or is unlike them and stands as rules do."""
    lines = [line for line in lines if line.strip()]
    dashes = set(filter(DASHES.fullmatch, lines))
    rows = [line for line in lines if line not in dashes]
    rows = rows or [line for line in lines if not re.search("--|__|[=+~:]", line)]
    shapes, ink = set(map(_shape, rows)), "\n".join(rows)
    has_bars = rows and all("|" in row for row in rows)
    is_spaced = re.search(rf"\S[ {SEPARATORS}]|\|", ink) and not re.search("[-XOxo._*]{2}", ink)
    lengths = {length for length, _ in shapes}
    rules = {
        line
        for line in dashes
        if re.search("[=~]|[-+]:|:-", line)
        or ("+" in line and (has_bars or len(signs_in(line)) not in lengths))
        or ("_" in line and has_bars and "|" not in line)
        or (re.search("--|__", line) and is_spaced and lengths != {len(signs_in(line))})
    }
    for text in sorted({line.strip() for line in (dashes - rules).intersection(lines[:3])}):
        places = "".join("-" if x.strip() == text else "=" if x in rules else "r" for x in lines)
        layouts = [_RULED]
        if "|" in text and "-" in text and "--" not in text:
            layouts += [_RULED_TABLE, "-r+"] if has_header else [_RULED_TABLE]
        sign, shape = "_" if "_" in text else "-", _shape(text)
        is_like_a_row = sign in ink and (sign == "_" or shape in shapes)
        if not is_like_a_row and re.fullmatch(f"=?({'|'.join(layouts)})=?", places):
            # A full board doesn't show how it writes an empty square.
            is_full = shapes == {shape} and not re.search(r"[-._*1-9]", ink)
            options = [False, True] if len(rows) > 1 else [False]
            if not is_full or guess("the dashes are a rule or a row", options):
                rules |= {line for line in lines if line.strip() == text}
    return rules


def columns_under(rule: str, row: str) -> int:
    """Returns how many columns a rule shows, by its crossings or by fitting the row, or else 0."""
    if re.search("[+|]", rule):
        runs = [len(run) for run in re.findall("[-_=]+", rule)]
        if max(runs, default=0) == 2 and 1 in runs:  # Half of a cell may be only its padding.
            return 0
        return sum(2 * length >= min(max(runs), 4) for length in runs)  # a stub is no column
    start, end = rule.find(rule.strip()), len(rule.rstrip())
    if (start, end) == (row.find("|"), row.rfind("|") + 1):  # a box
        return row.count("|") - 1
    fits = end == len(row) and not row[:start].strip() and _OPEN_ROW.fullmatch(row[start:])
    return row.count("|") + 1 if fits else 0


def _shape(line: str) -> tuple[int, bool]:
    return len(signs_in(line)), "|" in line
