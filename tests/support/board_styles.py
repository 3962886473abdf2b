"""Writes a board, given as rows such as ["XO-", "-X-"], in the ways that programs and people do."""

import json
from pprint import pformat
from string import ascii_lowercase


def cells(rows, empty):
    return [[empty if mark == "-" else mark for mark in row] for row in rows]


def parted(rows, gap, empty=" ", edge=("", "")):
    return [edge[0] + gap.join(row) + edge[1] for row in cells(rows, empty)]


def ruled(lines, rule, outside=False):
    inner = [text for line in lines for text in (line, rule)]
    return [rule, *inner] if outside else inner[:-1]


def crossed(rows, dash="---", cross="+", ends=""):
    return ends[:1] + cross.join([dash] * len(rows[0])) + ends[1:]


def numbered(rows, first):
    width = len(rows[0])
    return [
        [first + r * width + c if mark == "-" else mark for c, mark in enumerate(row)]
        for r, row in enumerate(rows)
    ]


def letters(rows):
    return ascii_lowercase[: len(rows[0])]


def box_drawing(rows):
    inner = ruled(parted(rows, " │ ", edge=("│ ", " │")), crossed(rows, "───", "┼", "├┤"))
    return [crossed(rows, "───", "┬", "┌┐"), *inner, crossed(rows, "───", "┴", "└┘")]


def underlined(rows):
    return parted(rows[:-1], "_|_", "_", ("_", "_")) + parted(rows[-1:], " | ", edge="  ")


def tall(rows):
    blank = crossed(rows, "   ", "|")
    bands = [f"{blank}\n{line}\n{blank}" for line in parted(rows, " | ", edge="  ")]
    return ruled(bands, "-" * len(blank))


def markdown(rows, empty):
    labelled = [f"| {n} {line}" for n, line in enumerate(parted(rows, " | ", empty, BOX), 1)]
    return [f"|   | {' | '.join(letters(rows))} |", "|:-:" * (len(rows[0]) + 1) + "|", *labelled]


def go_board(rows):
    header = "   " + " ".join("ABCDEFGHJKLMNOPQRST"[: len(rows[0])])
    lines = enumerate(parted(rows, " ", "."))
    return [header, *(f"{len(rows) - n:2} {line} {len(rows) - n}" for n, line in lines), header]


def two_digit_labels(rows):
    lines = [f"{n:2}  {line}" for n, line in enumerate(parted(rows, "  ", "-"))]
    return ["  " + "".join(f"{n:3}" for n in range(len(rows[0]))), *lines]


def labelled_bars(rows):
    lines = [f"{ascii_lowercase[n]} {line}" for n, line in enumerate(parted(rows, " | "))]
    header = "  " + "   ".join(str(n + 1) for n in range(len(rows[0])))
    return [header, *ruled(lines, "  " + "-" * (len(lines[0]) - 2))]


def labelled_box(rows):
    lines = [f"{n:2} {line}" for n, line in enumerate(parted(rows, " | ", edge=BOX), 1)]
    return [
        "     " + "   ".join(letters(rows)),
        *ruled(lines, "   " + crossed(rows, ends="++"), True),
    ]


BOX = ("| ", " |")

# Each gives the lines of the text.
STYLES = {
    "packed": lambda rows: rows,
    "spaced": lambda rows: parted(rows, " ", "."),
    "spaced, with rules": lambda rows: ruled(parted(rows, " ", "."), "-" * (2 * len(rows[0]) - 1)),
    "bars": lambda rows: parted(rows, "|"),
    "bars and dashes": lambda rows: parted(rows, "|", "-"),
    "bars and underscores": lambda rows: parted(rows, "|", "_", "||"),
    "a bar after each": lambda rows: parted(rows, " | ", "-", ("", " | ")),
    "bars round rows": lambda rows: parted(rows, "", "-", "||"),
    "long rules": lambda rows: ruled(parted(rows, " | "), "-" * (4 * len(rows[0]) - 3)),
    "short rules": lambda rows: ruled(parted(rows, " | "), "-----"),
    "rules and dashes": lambda rows: ruled(parted(rows, " | ", "-"), "-" * (4 * len(rows[0]))),
    "crossings": lambda rows: ruled(parted(rows, " | ", edge="  "), crossed(rows)),
    "small crossings": lambda rows: ruled(parted(rows, "|"), crossed(rows, "-")),
    "barred rules": lambda rows: ruled(parted(rows, " | ", edge="  "), crossed(rows, cross="|")),
    "a box": lambda rows: ruled(parted(rows, " | ", edge=BOX), crossed(rows, ends="++"), True),
    "an indented box": lambda rows: ["    " + line for line in box_drawing(rows)],
    "a box with no rules": lambda rows: parted(rows, "|", edge="||"),
    "box drawing": box_drawing,
    "underlined": underlined,
    "tall": tall,
    "bracketed": lambda rows: parted(rows, "][", edge="[]"),
    "Markdown": lambda rows: markdown(rows, " "),
    "Markdown and dashes": lambda rows: markdown(rows, "-"),
    "Go": go_board,
    "two-digit labels": two_digit_labels,
    "labelled bars": labelled_bars,
    "labelled box": labelled_box,
    "numbered": lambda rows: [" | ".join(map(str, row)) for row in numbered(rows, 1)],
    "commas": lambda rows: parted(rows, ",", ""),
    "commas and spaces": lambda rows: parted(rows, ", "),
    "semicolons": lambda rows: parted(rows, ";", ""),
    "tabs": lambda rows: parted(rows, "\t", ""),
    "symbols": lambda rows: [row.translate(str.maketrans("XO-", "❌⭕⬜")) for row in rows],
    "JSON": lambda rows: [json.dumps(cells(rows, None), indent=2)],
    "JSON, numbered": lambda rows: [json.dumps(numbered(rows, 0))],
    "pprint": lambda rows: [pformat(cells(rows, " "), width=30)],
    "a list a line": lambda rows: [str(row) for row in cells(rows, "")],
    "numpy": lambda rows: [str(cells(rows, " ")).replace("], ", "]\n ").replace(",", "")],
    "Java": lambda rows: [str(cells(rows, " ")).replace("'", "")],
    "C": lambda rows: ["b = " + str(cells(rows, "_")).replace("[", "{").replace("]", "}") + ";"],
}
