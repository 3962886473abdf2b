"""Finds the buttons and fields beside the board, and tells by their labels what they do."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tictactoe_app.checker.text import printable

from .element import Element, clean_text
from .words import AXES, ROLES, Axis, Role

LONGEST_LABEL = 60
_CHOICE_INPUTS = ("radio", "checkbox")


class Control(NamedTuple):
    """A button or a field, and what its label says that it does."""

    element: Element
    label: str
    role: Role  # a field that sets the size has "other"
    axis: Axis | None = None  # the side of the board that it sets
    beside: str = ""  # the text next to a button such as "+"
    is_field: bool = False

    @property
    def name(self) -> str:
        """The words by which the report refers to it."""
        label = quoted(self.label) if self.label else "a control with no label"
        return f"{label} beside {quoted(self.beside)}" if self.beside else label


def quoted(text: str) -> str:
    short = text if len(text) <= LONGEST_LABEL else text[:LONGEST_LABEL] + "…"
    return f'"{printable(short)}"'


def find_controls(page: Element, cells: Collection[Element]) -> list[Control]:
    usable = [each for each in page.walk() if each.is_clickable or each.is_field]
    parents = {each.parent for each in [*usable, *cells] if each.parent}
    around_others = parents.union(*(each.ancestors() for each in parents))
    elements = [each for each in usable if each not in around_others and each not in cells]
    return [_control_of(element, page, elements) for element in elements]


def _control_of(element: Element, page: Element, others: list[Element]) -> Control:
    """Works out an element's label and role. `others` are all the controls of the page."""
    if element.is_field:
        label = _label_for(element, page) or element.name or _text_near(element, others)
        if element.attributes.get("type") in _CHOICE_INPUTS:
            return Control(element, label, _role_of(label))
        if not (axis := _axis_of(label)) and not element.name:
            axis = "size" if any(re.fullmatch(r"3 ?[x×] ?3", o) for o in element.options) else None
        return Control(element, label, "other" if axis else "unknown", axis, is_field=True)
    names = (each.name for each in element.walk())
    label = element.text or next(filter(None, names), "")
    role = _role_of(label)
    if role == "unknown" and element.name:  # an icon with a name
        role = _role_of(element.name)
    if role not in ("more", "fewer"):
        return Control(element, label, role)
    beside = "" if _axis_of(label) else _text_near(element, others)
    axis = _axis_of(beside or label)
    return Control(element, label, role if axis else "unknown", axis, beside)


@lru_cache(maxsize=1024)
def _role_of(label: str) -> Role:
    return next((role for role, words in ROLES.items() if words.search(label)), "unknown")


def _axis_of(label: str) -> Axis | None:
    axes = [axis for axis, words in AXES.items() if words.search(label)]
    if "rows" in axes and "columns" in axes:
        return None
    return axes[0] if axes else None


def _label_for(field: Element, page: Element) -> str:
    own_id = field.attributes.get("id")
    labels = (each.text for each in page.walk() if own_id and each.attributes.get("for") == own_id)
    return next(labels, "").rstrip(": ")


def _text_near(control: Element, controls: list[Element]) -> str:
    """Returns the words that a user would take for the control's label."""
    for container in control.ancestors():
        line = list(_texts_and_controls(container, controls))
        own = line.index(control)
        texts = {place - own: text for place, text in enumerate(line) if isinstance(text, str)}
        if texts:
            labels_come_first = isinstance(line[0], str)
            distance = min(texts, key=lambda d: (labels_come_first and d > 0, abs(d), d < 0))
            return texts[distance]
    return ""


def _texts_and_controls(element: Element, controls: list[Element]) -> Iterator[str | Element]:
    for is_text, run in groupby(element.content, key=lambda each: isinstance(each, str)):
        if is_text:
            # The number in "Rows: 3" changes, so it is not part of the label.
            label = re.sub(r"[\s:=\d]+$", "", clean_text("".join(map(str, run))))
            if re.search(r"[^\W\d]|×", label):
                yield label
            continue
        for child in run:
            assert isinstance(child, Element)
            yield from [child] if child in controls else _texts_and_controls(child, controls)
