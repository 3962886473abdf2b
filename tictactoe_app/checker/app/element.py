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
    def __init__(self, node: Mapping[str, Any], parent: "Element | None" = None) -> None:
        self.index: int = node["index"]  # the number by which the host finds it again
        self.tag: str = node["tag"]
        self.parent = parent
        self.path: str = f"{parent.path}/{self.tag}" if parent else self.tag
        self.attributes: dict[str, str] = node.get("attributes", {})
        self.style: dict[str, str] = node.get("style", {})
        self.class_name: str = node.get("class_name", "")
        self.first_row: int = node.get("first_row", 0)  # how many children stand side by side
        self.is_disabled: bool = node.get("is_disabled", False)
        self.value: str = node.get("value", "")
        self.options: list[str] = node.get("options", [])
        is_button = self.tag == "input" and self.attributes.get("type") in _BUTTON_INPUTS
        self.is_field = self.tag in _FIELDS and not is_button
        self.is_clickable: bool = node.get("clicks", False) or self.tag == "button" or is_button
        content = [self.value] if is_button else node["children"]
        self.content = [each if isinstance(each, str) else Element(each, self) for each in content]
        self.children = [each for each in self.content if isinstance(each, Element)]
        self.raw_text: str = "".join(
            each if isinstance(each, str) else each.raw_text for each in self.content
        )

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

    def walk(self) -> Iterator["Element"]:
        """Yields this element and all that are in it, in the page's order."""
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element.children)

    def ancestors(self) -> Iterator["Element"]:
        element = self
        while element.parent:
            yield (element := element.parent)


@lru_cache(maxsize=1024)  # Most texts are the same after each click.
def clean_text(text: str) -> str:
    """Removes invisible characters, and leaves single spaces between words."""
    return " ".join(text.translate(_INVISIBLE).split())
