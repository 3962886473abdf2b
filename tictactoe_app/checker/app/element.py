"""A page as the host describes it: a tree of elements and texts, much like the DOM."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from tictactoe_app.game import EMPTY

from .words import PICTURES

_FIELDS = ("input", "select", "textarea")
_BUTTON_INPUTS = ("button", "submit", "reset")
_PICTURE_TAGS = ("img", "svg", "i", "canvas")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2800\ufe0e\ufe0f\ufeff"))


class Element:
    """A grading makes some 100,000 of these, so what is rarely needed is read only on demand."""

    __slots__ = (
        *("_node", "tag", "parent", "path", "is_field", "is_clickable"),
        *("content", "children", "raw_text"),
    )

    def __init__(self, node: Mapping[str, Any], parent: "Element | None" = None) -> None:
        self._node, self.parent = node, parent
        self.tag: str = node["tag"]
        self.path: str = f"{parent.path}/{self.tag}" if parent else self.tag
        is_button = self.tag == "input" and self.attributes.get("type") in _BUTTON_INPUTS
        self.is_field = self.tag in _FIELDS and not is_button
        self.is_clickable = "clicks" in node or self.tag == "button" or is_button
        self.content: list[Element | str] = []
        self.children: list[Element] = []
        self.raw_text = ""
        for each in [self.value] if is_button else node["children"]:
            if isinstance(each, str):
                self.content.append(each)
                self.raw_text += each
            else:
                self.content.append(child := Element(each, self))
                self.children.append(child)
                self.raw_text += child.raw_text

    @property
    def index(self) -> int:
        """The number by which the host finds it again."""
        return int(self._node["index"])

    @property
    def attributes(self) -> dict[str, str]:
        return self._node.get("attributes") or {}

    @property
    def style(self) -> dict[str, str]:
        return self._node.get("style") or {}

    @property
    def class_name(self) -> str:
        return self._node.get("class_name") or ""

    @property
    def first_row(self) -> int:
        """How many of its children stand side by side."""
        return self._node.get("first_row") or 0

    @property
    def is_disabled(self) -> bool:
        return "is_disabled" in self._node

    @property
    def value(self) -> str:
        return self._node.get("value") or ""

    @property
    def options(self) -> list[str]:
        return self._node.get("options") or []

    @property
    def text(self) -> str:
        return clean_text(self.raw_text)

    @property
    def is_picture(self) -> bool:
        return self.tag in _PICTURE_TAGS and not self.raw_text

    @property
    def name(self) -> str:
        """The name that a screen reader or a tooltip would give."""
        names = (self.attributes.get(key) for key in ("aria-label", "alt", "title", "placeholder"))
        return clean_text(next(filter(None, names), ""))

    @property
    def pictured_mark(self) -> str | None:
        """The mark that this picture shows, if its name or its file's name says so."""
        for name in (self.name, self.attributes.get("src", "")):
            words = re.sub(r"(?<=[A-Za-z])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])|[_\d]", " ", name)
            marks = [mark for mark in PICTURES if PICTURES[mark].search(words.split("/")[-1])]
            if len(marks) == 1:
                return marks[0]
        return EMPTY if self.tag == "img" and not self.attributes.get("src") else None

    def walk(self) -> list["Element"]:
        """Returns this element and all that are in it, in the page's order."""
        found = [self]
        for child in self.children:
            found += child.walk() if child.children else [child]
        return found

    def ancestors(self) -> Iterator["Element"]:
        element = self
        while element.parent:
            yield (element := element.parent)


@lru_cache(maxsize=1024)  # Most texts are the same after each click.
def clean_text(text: str) -> str:
    """Removes invisible characters, and leaves single spaces between words."""
    return " ".join(text.translate(_INVISIBLE).split())
