"""Decides whether a blank before the first separator, or after the last, is a square."""

from itertools import product

from .symbols import Cells


def possible_column_spans(
    fields: Cells, separator: str, is_labelled: bool, count: int
) -> list[slice]:
    """Returns the slices of a row's fields that may be its squares, the likeliest first.

    ` |X| ` has three squares, and `|X|` has one. `count` is the number of columns that the labels
    or the dividers show, or else 0. Only that or a box leaves a single answer for a blank edge.
    """
    length = len(fields[0])
    is_left_blank, is_right_blank = _are_edges_blank(fields)
    left_width, cell_width, right_width = _widths(fields)
    left_fits, right_fits = edges_that_fit(fields)
    ends = product(range(1 + is_left_blank), (length, length - is_right_blank))
    spans = [slice(start, stop) for start, stop in dict.fromkeys(ends) if start < stop]
    narrowest = spans[-1]
    if matching := [span for span in spans if span.stop - span.start == count > 0]:
        # If either edge could be the square, it is the one with room for a mark.
        return matching if left_width >= cell_width / 2 and not right_fits else matching[::-1]
    if (left_fits and right_fits) or separator != "|" or not cell_width:
        return spans

    # An edge is too narrow or too wide for a square, so the drawing's style has to decide.
    is_full = all(field.strip() for row in fields for field in row[narrowest])
    is_square = narrowest.stop - narrowest.start == len(fields) > 2
    # Three rows like |X| may be a 3×3 board that lost the spaces around it.
    may_be_trimmed = len(fields) == length == 3 and not is_full
    is_box = is_left_blank and is_right_blank and max(left_width, right_width) < cell_width / 2
    if is_box and not may_be_trimmed:
        return [narrowest]
    ends_with_a_bar = 0 < right_width < cell_width and not right_fits
    if is_full and (is_square or ends_with_a_bar):
        return [narrowest, *spans]
    if left_fits or (left_width > cell_width and right_fits):  # trimmed, or indented
        return spans
    return [slice(1, length) if is_labelled and right_fits else narrowest, *spans]


def edges_that_fit(fields: Cells) -> tuple[bool, bool]:
    """Returns whether the left and the right edge each have marks, or are about a cell wide."""
    is_left_blank, is_right_blank = _are_edges_blank(fields)
    left_width, cell_width, right_width = _widths(fields)
    return (
        not is_left_blank or cell_width / 2 <= left_width <= cell_width,
        not is_right_blank or cell_width / 2 < right_width <= cell_width,
    )


def _are_edges_blank(fields: Cells) -> tuple[bool, bool]:
    left, right = (not any(row[side].strip() for row in fields) for side in (0, -1))
    return left, right


def _widths(fields: Cells) -> tuple[int, int, int]:
    """Returns the widths of the left edge, of the narrowest inner cell, and of the right edge."""
    left, right = (max(len(row[side]) for row in fields) for side in (0, -1))
    inner = [len(field) for row in fields for field in row[1:-1]]
    return left, min(inner, default=max(left, right)), right
