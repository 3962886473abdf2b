"""Tells a rule from a row of empty squares: both may be written `-|-|-`."""

import re

from .cells import SEPARATORS

RULE = re.compile(rf"(?=.*[-_=+~])[-_=+~: {SEPARATORS}]+")  # what might be one

# Where rules (-) stand among rows (r): between all of them, or round them.
_RULED = "-?(r-){2,}r-?|-r{3,}-"
_RULED_TABLE = "-?r-r-?|r-r*"  # with bars, also under the first row alone, as in Markdown


def columns_under(rule: str, row: str) -> int | None:
    """How many columns a rule shows: by its crossings, or by fitting the row's bars as a box."""
    if re.search("[+|]", rule):
        return len(re.findall("[-_=]+", rule))
    is_box = (rule.find(rule.strip()), len(rule.rstrip())) == (row.find("|"), row.rfind("|") + 1)
    return row.count("|") - 1 if is_box else None


def rules_among(lines: list[str], has_header: bool) -> set[str]:
    """The lines that are rules. The others made of dashes or underscores are empty rows."""
    lines = [line for line in lines if line.strip()]
    suspects = {line for line in lines if RULE.fullmatch(line)}
    rows = [line for line in lines if line not in suspects]
    rows = rows or [line for line in lines if not re.search("--|__|[=+~:]", line)]
    rules = {line for line in suspects if _cannot_be_row(line, rows, lines)}
    for text in sorted({line.strip() for line in suspects - rules}):
        pattern = "".join(
            "-" if line.strip() == text else "=" if line in rules else "r" for line in lines
        )
        layouts = [_RULED]
        if "|" in text and "-" in text and "--" not in text:
            layouts += [_RULED_TABLE, "-r+"] if has_header else [_RULED_TABLE]
        is_regular = re.fullmatch(f"=?({'|'.join(layouts)})=?", pattern)
        if is_regular and not {"-", "_"} <= set(text) and _differs(text, rows):
            rules |= {line for line in lines if line.strip() == text}
    return rules


def _cannot_be_row(line: str, rows: list[str], lines: list[str]) -> bool:
    has_bars = bool(rows) and all("|" in row for row in rows)
    is_as_long = _signs(line) in {_signs(row) for row in rows}
    if re.search("[=~]|[-+]:|:-", line) or ("+" in line and (has_bars or not is_as_long)):
        return True
    if "_" in line and has_bars:
        above = [row for row in lines[: lines.index(line)] if row in rows]
        if "|" not in line:
            return not above or "__" in line
        return "__" in line and any("_" not in row for row in above) and _are_apart(rows)
    is_run = re.search("--|__", line) is not None
    return is_run and _are_apart(rows) and {_signs(row) for row in rows} != {_signs(line)}


def _differs(text: str, rows: list[str]) -> bool:
    """Whether the rows have another shape than this line, or write empty another way."""
    if any(_signs(row) != _signs(text) or ("|" in row) != ("|" in text) for row in rows):
        return not ("_" in text and any("_" in row for row in rows)) and not _shares(text, rows)
    return not _shares(text, rows) and any(re.search(r"[-._*1-9]", row) for row in rows)


def _shares(text: str, rows: list[str]) -> bool:
    """Whether the line is written as the rows write their empty squares."""
    sign = "_" if "_" in text else "-"
    return any(
        sign in row and _signs(row) == _signs(text) and ("|" in row) == ("|" in text)
        for row in rows
    )


def _are_apart(rows: list[str]) -> bool:
    """Whether the squares stand apart, so that a run of dashes is unlike a row."""
    is_packed = any(re.search(r"[-XOxo._*]{2}", row) for row in rows)
    return not is_packed and any(re.search(rf"\S[ {SEPARATORS}]|\|", row) for row in rows)


def _signs(line: str) -> int:
    return len(re.findall(rf"[^ {SEPARATORS}]", line))
