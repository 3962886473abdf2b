"""Decides whether a blank before the first separator, or after the last, is a square."""

from itertools import product

from .spelling import Cells


def possible_columns(fields: Cells, separator: str, is_labelled: bool, count: int) -> list[slice]:
    """Returns which fields may be the squares, likeliest first. ` |X| ` has three, `|X|` has one.

    `count` is how many columns the labels or the rules show, or else 0. Only that or a box settles
    a blank edge, so that there is one answer.
    """
    length, inner = len(fields[0]), [field for row in fields for field in row[1:-1]]
    is_left, is_right = (not any(row[side].strip() for row in fields) for side in (0, -1))
    left, right = (max(len(row[side]) for row in fields) for side in (0, -1))
    ends = product(range(1 + is_left), (length, length - is_right))
    spans = [slice(start, stop) for start, stop in dict.fromkeys(ends) if start < stop]
    tight = spans[-1]
    width = min(map(len, inner), default=max(left, right))
    left_fits = not is_left or width / 2 <= left <= width
    right_fits = not is_right or width / 2 < right <= width
    if counted := [span for span in spans if span.stop - span.start == count > 0]:
        # If either edge could be the square, it is the one with room for a mark.
        return counted if left >= width / 2 and not right_fits else counted[::-1]
    if (left_fits and right_fits) or separator != "|" or not width:
        return spans

    is_full = all(field.strip() for row in fields for field in row[tight])
    is_square = tight.stop - tight.start == len(fields) > 2
    # Three rows like |X| may be a 3×3 board that lost the spaces round it.
    may_be_trimmed = len(fields) == len(inner) == 3 and not is_full
    if is_left and is_right and max(left, right) < width / 2 and not may_be_trimmed:  # a box
        return [tight]
    if is_full and (is_square or (0 < right < width and not right_fits)):  # a bar after each cell
        return [tight, *spans]
    if left_fits or (left > width and right_fits):  # trimmed, or indented
        return spans
    return [slice(1, length) if is_labelled and right_fits else tight, *spans]
