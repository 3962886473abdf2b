"""Seeded layouts for a board, each put together from the choices that a printing loop makes."""

from dataclasses import dataclass
from string import ascii_lowercase

SIZES = [(3, 3)] * 4 + [(2, 2), (2, 3), (3, 2), (3, 4), (4, 3), (4, 4), (5, 3), (5, 5), (6, 7)]
CHOICES = {
    "empty": [" ", " ", " ", ".", "-", "_", "*", "number"],
    "cell": ["{}"] * 6 + [" {} ", " {} ", "{} ", "[{}]", "[ {} ]", "'{}'"],
    "separator": ["", "", " ", " ", "  ", "|", "|", " | ", " | ", "| ", ",", ", ", ";", "\t"],
    "edges": ["none"] * 5 + ["after", "before", "both", "|{}|", "| {} |", "[{}]"],
    "rules": ["none"] * 4 + ["between", "round", "all", "under"],
    "rule": ["-", "-", "=", "crossings", "short"],
    "prefix": [""] * 8 + ["  ", "\t", "> ", "# ", "{number} ", "{letter} ", "Row {number}: "],
    "heading": [""] * 8 + ["numbers", "letters", "Board:\n", "Board: "],
    "row_end": ["\n"] * 8 + ["\r\n", "\n\n", "/", " / "],
    "trim": ["nothing", "nothing", "line ends", "the text"],
}


@dataclass(frozen=True)
class Layout:
    empty: str
    cell: str
    separator: str
    edges: str
    rules: str
    rule: str
    prefix: str
    heading: str
    row_end: str
    trim: str

    def write(self, rows):
        """Returns the text for rows such as ["XO-", "-X-"]."""
        lines = [self._row(row, first=n * len(row) + 1) for n, row in enumerate(rows)]
        prefixes = [self._prefix(n) for n in range(len(rows))]
        margin = prefixes[0] if "{" not in self.prefix else " " * len(prefixes[0])
        rule = margin + self._rule(len(rows[0]))
        lines = self._ruled([a + b for a, b in zip(prefixes, lines, strict=True)], rule)
        if self.heading in ("numbers", "letters"):
            labels = "123456789" if self.heading == "numbers" else ascii_lowercase
            lines.insert(0, margin + self._row(labels[: len(rows[0])]))
        elif self.heading == "Board: ":
            lines = [f"{'' if n else self.heading:7}{line}" for n, line in enumerate(lines)]
        if self.trim == "line ends":
            lines = [line.rstrip(" ") for line in lines]
        text = "Board:\n" * (self.heading == "Board:\n") + self.row_end.join(lines)
        return text.strip(" ") if self.trim == "the text" else text

    def hides_the_board(self, columns):
        """Returns whether its texts can be those of another board, so that no reader could tell."""
        rule, row = self._rule(columns).strip(), self._row("-" * columns).strip()
        has_rules_like_rows = self.rules != "none" and rule in (row, row.replace(self.empty, "-"))
        is_trimmed = self.trim != "nothing"
        has_unseen_squares = self.empty == " " and not self.separator.strip()
        looks_like_a_box = self.empty == " " and self.edges == "before" and is_trimmed
        has_a_row_of_numbers = self.heading == "numbers" and self.edges == "[{}]"
        has_stray_blanks = self.prefix == "\t" or "/" in self.row_end
        is_lost = has_unseen_squares and (is_trimmed or self.rules != "none" or has_stray_blanks)
        return has_rules_like_rows or is_lost or looks_like_a_box or has_a_row_of_numbers

    def _prefix(self, row):
        return self.prefix.format(number=row + 1, letter=ascii_lowercase[row])

    def _row(self, marks, first=1):
        signs = [
            mark if mark != "-" else first + n if self.empty == "number" else self.empty
            for n, mark in enumerate(marks)
        ]
        gap = self.separator
        edges = {"none": "{}", "after": "{}" + gap, "before": gap + "{}", "both": f"{gap}{{}}{gap}"}
        return edges.get(self.edges, self.edges).format(gap.join(map(self.cell.format, signs)))

    def _rule(self, columns):
        row = self._row("X" * columns)
        if self.rule == "crossings":
            return "".join("+" if sign == "|" else "-" for sign in row)
        return "-" * 5 if self.rule == "short" else self.rule * len(row)

    def _ruled(self, lines, rule):
        under = [text for line in lines for text in (line, rule)]
        ruled = {"between": under[:-1], "round": [rule, *lines, rule], "all": [rule, *under]}
        return (ruled | {"under": under}).get(self.rules, lines)


def random_layout(random):
    """Returns a layout that makes sense: a board on one line has no rules, labels or prefixes."""
    chosen = {name: random.choice(options) for name, options in CHOICES.items()}
    if "/" in chosen["row_end"]:
        chosen |= {"rules": "none", "prefix": "", "heading": ""}
    if chosen["empty"] == "number" and not chosen["separator"]:
        chosen["separator"] = " "
    return Layout(**chosen)


def random_rows(random):
    rows, columns = random.choice(SIZES)
    marks = random.choices(random.choice(["XO", "XO-", "XO-", "XO-----"]), k=rows * columns)
    return ["".join(marks[n : n + columns]) for n in range(0, len(marks), columns)]
