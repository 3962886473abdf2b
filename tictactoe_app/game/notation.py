"""Reads sizes as people type them. The reader/ package reads boards."""

import re

from .size import Size
from .size_fields import whole_number


def read_size(text: str) -> Size:
    """Reads a size such as `4x5`, `4X5` or `4×5`."""
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise ValueError(f"{text!r} is not a size: write rows x columns, as 4x5.")
    return Size(whole_number(sides[0]), whole_number(sides[1]))
