"""Finds the files that a student's file imports. Nothing here runs them, or reads the disk."""

import posixpath
import re
from collections.abc import Iterator, Mapping

SCRIPTS = (".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".mts", ".cts")
PICTURES = {".svg": "svg+xml", ".jpg": "jpeg"} | {
    f".{kind}": kind for kind in ("png", "jpeg", "gif", "webp", "avif")
}

_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)(?:\*/|\Z))", re.MULTILINE)
_IMPORT = re.compile(r"""\b(?:from|import|require)\s*(?:\(\s*)?["']([^"'\n]{1,200})["']""")
_STYLE_IMPORT = re.compile(r"""@import\s+(?:url\(\s*)?["']?([^"'\s);]{1,200})""")
_STYLE_LINK = re.compile(r"""<link\b[^<>]{0,200}\bhref=["']([^"'<>]{1,200}\.css)["']""")
_PYTHON_IMPORT = re.compile(
    r"\b(?:from[ \t]+([\w.]{1,200})[ \t]+)?import[ \t]+(\([^()]{0,2000}\)|[\w., \t*]{1,500})"
    r"""|(?:import_module|__import__)\(\W{0,3}([\w.]{1,200})"""
)


class Resolver:
    """Finds the file that an import names, among `paths`. `entry` is the file that runs first."""

    def __init__(self, paths: Mapping[str, object], entry: str) -> None:
        # Students on macOS and Windows never notice an import in the wrong case.
        self._paths = {path.lower(): path for path in paths} | {path: path for path in paths}
        self._sources = posixpath.dirname(entry)

    def imports_of(self, path: str, text: str) -> dict[str, str]:
        """Returns the path behind each of the file's imports. A package has none."""
        if is_script(path):
            found = {n: self._script(n, path) for n in _IMPORT.findall(_COMMENT.sub("", text))}
        elif path.lower().endswith((".css", ".html")):
            names = _STYLE_IMPORT.findall(text) + _STYLE_LINK.findall(text)
            found = {name: self._style(name, path) for name in names}
        else:
            found = {name: self._module(name, path) for name in python_modules(text)}
        return {name: target for name, target in found.items() if target}

    def _script(self, name: str, importer: str) -> str | None:
        name = name.partition("?")[0]  # as in "./cross.svg?react"
        if name.startswith("."):
            base = posixpath.join(posixpath.dirname(importer), name)
        elif name.startswith(("@/", "~/", "src/", "/src/")) or "/" in name.removeprefix("react"):
            # By the usual settings of Vite and TypeScript, these start at the folder of sources.
            base = posixpath.join(self._sources, re.sub("^(@|~|/?src)/", "", name))
        else:
            return None
        base = posixpath.normpath(base)
        stem = base.removesuffix(".js")  # TypeScript imports x.ts as x.js
        with_ending = [base] if posixpath.splitext(base)[1] else []
        endings = (stem + ending for ending in (*SCRIPTS, ".json"))
        return self._first(*with_ending, *endings, *(f"{base}/index{each}" for each in SCRIPTS))

    def _style(self, name: str, importer: str) -> str | None:
        name = name.removeprefix("%PUBLIC_URL%").lstrip("/")
        folder = posixpath.dirname(importer)
        tries = posixpath.join(folder, name), posixpath.join(folder, "public", name)
        return self._first(*tries) if name.lower().endswith(".css") else None

    def _module(self, name: str, importer: str) -> str | None:
        """Looks where python/files.py has Python look: beside the entry, and one folder up."""
        dots = len(name) - len(name.lstrip("."))
        above_importer = posixpath.join(importer, *[".."] * dots)
        folders = [above_importer] if dots else [self._sources, posixpath.join(self._sources, "..")]
        bases = [posixpath.join(each, *name[dots:].split(".")) for each in folders]
        return self._first(*(base + end for base in bases for end in ("/__init__.py", ".py")))

    def _first(self, *tries: str) -> str | None:
        paths = map(posixpath.normpath, tries)
        found = (self._paths.get(path) or self._paths.get(path.lower()) for path in paths)
        return next(filter(None, found), None)


def is_script(path: str) -> bool:
    return path.lower().endswith(SCRIPTS)


def picture_type(path: str) -> str | None:
    """Returns the kind of picture as a browser names it, such as "jpeg"."""
    return PICTURES.get(posixpath.splitext(path)[1].lower())


def python_modules(text: str) -> Iterator[str]:
    """Yields each name that may be a module, with the packages above it.

    A pattern finds them also in a notebook, and in a file that has a mistake.
    """
    for source, listed, called in _PYTHON_IMPORT.findall(text):
        prefix = source if not source or source.endswith(".") else f"{source}."
        for name in [source, called, *(prefix + each for each in re.findall(r"[\w.]+", listed))]:
            yield from (name[: part.end()] for part in re.finditer(r"\w+", name))
