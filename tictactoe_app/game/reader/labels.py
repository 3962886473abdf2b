"""Recognizes the numbers or letters that label a board's rows and columns."""

import re
from string import ascii_uppercase

from .cells import SEPARATORS

_ORDERS = (
    ascii_uppercase,
    ascii_uppercase.replace("I", ""),  # as on a Go board
    [str(number) for number in range(20)],
    [str(number) for number in range(1, 21)],
    "0123456789" * 2,  # where only the last digit fits
    "1234567890" * 2,
)
# A single label is a column's only if it is indented. Otherwise it labels a blank row.
_ONE_COLUMN = re.compile(r"(?:[ ,;\t]+|[| ] *\| *)[^0 |] *\|? *")
_LEFT = re.compile(r"[ |]*+(?:row ?)?(\d{1,2}|[a-z])[:)]? ?[,;\t]?", re.IGNORECASE)
_RIGHT = re.compile(r"[,;\t]? ?(\d{1,2}|[a-z])[ |]*+$", re.IGNORECASE)


def column_labels(line: str) -> list[str]:
    """Returns the labels, if the line has nothing else but perhaps a symbol in its corner."""
    words = re.findall(rf"[^ {SEPARATORS}]+", line)
    for labels in (words, list("".join(words)), words[1:] if re.search(r"[\\#+(]", line) else []):
        if _are_in_order(labels) and (len(labels) > 1 or _ONE_COLUMN.fullmatch(line)):
            return labels
    return []


def without_row_labels(lines: list[str], has_column_labels: bool) -> list[str] | None:
    """Returns the rows without their labels, or None if they have none. Dividers are dropped."""
    rows = [line for line in lines if re.search(r"[^\W_]", line)]
    if len(rows) < (1 if has_column_labels else 2):
        return None
    if left := _labels_in([_LEFT.match(row) for row in rows]):
        rows = [label.string[label.end() :] for label in left]
        if all(label.string.startswith(". ", label.end(1)) for label in left):  # a numbered list
            rows = [row[2:] for row in rows]
    if right := _labels_in([_RIGHT.search(row) for row in rows]):
        rows = [label.string[: label.start()] for label in right]
    return rows if (left or right) and any(rows) else None


def _labels_in(matches: list[re.Match[str] | None]) -> list[re.Match[str]]:
    found = [match for match in matches if match]
    return found if found == matches and _are_in_order([match[1] for match in found]) else []


def _are_in_order(labels: list[str]) -> bool:
    """Returns whether the labels count from the first number or letter, in either direction."""
    names = [name.upper().removeprefix("0") or "0" for name in labels[:30]]  # no order has 30
    starts = [list(order[: len(names)]) for order in _ORDERS]
    return bool(names) and (names in starts or names[::-1] in starts)
