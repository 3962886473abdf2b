"""Finds links in a text, and the repository that each leads to."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit
from urllib.request import url2pathname

_IN_A_LINK = r"""[^\s<>"`,;|()\[\]\u3000-\u303f\uff00-\uffef]"""  # nor Chinese punctuation
LINK = re.compile(
    r"(?:\b(?:https?|ssh|git|file)://|\bgit@[\w.-]+:|(?<![\w.@/])(?:www\.)?git(?:hub|lab)\.com/)"
    rf"{_IN_A_LINK}{{1,2000}}(?<![.:!?'*\u2019\u201d])",
    re.IGNORECASE,
)
INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_HTML = re.compile(r"</\w+>|<(a|br|img|meta)[\s/>]", re.IGNORECASE)
_GITHUB = {"github.com", "www.github.com", "github.dev", "raw.githubusercontent.com"}
_GIT_SERVER = re.compile(r"(git(hub|lab|ea)?|bitbucket|codeberg)\.[^/]+/[^/]+/")
# On other sites, the address of a page inside a repository goes on with one of these.
_PAGES = {"-", "tree", "blob", "commit", "commits", "branches", "pull"}


class Link(NamedTuple):
    url: str  # what git is given
    name: str  # owner/repository
    key: str  # the same for every way to write a link to this repository
    pages: tuple[str, ...] = ()  # a branch and a path in it, such as "main/react/game"

    @property
    def owner(self) -> str:
        return self.key.rpartition("/")[0]

    @property
    def without_password(self) -> str:
        return re.sub(r"^(https?://)[^/]*@", r"\1", self.url)

    @property
    def local_path(self) -> Path | None:
        address = urlsplit(self.url)
        if address.scheme != "file":
            return None
        server = "" if address.netloc in ("", "localhost") else f"//{address.netloc}"
        return Path(url2pathname(server + address.path))


def links_in(text: str) -> list[Link]:
    """Returns a link for each place that a text or a piece of HTML leads to."""
    text = INVISIBLE.sub("", _PageText(text).text if _HTML.search(text) else text)
    links = []
    for found in LINK.findall(text):
        with suppress(ValueError):  # not an address after all
            links.append(read_link(found))
    return distinct(links)


def likely_repositories(links: Sequence[Link]) -> Sequence[Link]:
    """Returns one student's links to GitHub or the like, or else all of them."""
    return [each for each in links if _GIT_SERVER.match(each.key)] or links


def distinct(links: Iterable[Link]) -> list[Link]:
    """Joins the links that lead to the same repository."""
    groups: dict[str, list[Link]] = {}
    for link in links:
        groups.setdefault(link.key, []).append(link)
    return [
        group[0]._replace(pages=tuple({page: 0 for link in group for page in link.pages}))
        for group in groups.values()
    ]


def read_link(text: str) -> Link:
    """Reads a match of `LINK`. A link to a branch or a file leads to its repository."""
    short_ssh = re.fullmatch(r"(git@[\w.-]+):/?(?!/)(.*)", text)
    whole = f"ssh://{short_ssh[1]}/{short_ssh[2]}" if short_ssh else text
    address = urlsplit(whole if re.match(r"\w+://", whole) else f"https://{whole}")
    host = address.netloc.rpartition("@")[2].lower()
    if host.endswith(".safelinks.protection.outlook.com"):  # Outlook wraps each link in a mail
        wrapped = LINK.match(parse_qs(address.query).get("url", [""])[0])
        if wrapped:
            return read_link(wrapped[0])

    parts = [part for part in address.path.split("/") if part]
    url, page = text, None
    if address.scheme in ("http", "https"):
        page = re.match(r"(?:[^/]+/){2,}?(?:tree|blob)/(.+)", "/".join(parts))
        if host in _GITHUB:
            login = address.netloc[: -len(host)]
            address = address._replace(scheme="https", netloc=f"{login}github.com")
            host, parts = "github.com", parts[:2]
        ends = (index for index, part in enumerate(parts) if index >= 2 and part in _PAGES)
        parts = parts[: next(ends, None)]
        url = f"{address.scheme}://{address.netloc}/{'/'.join(parts)}"
    path = unquote("/".join(parts)).removesuffix(".git").removesuffix("/")
    key = f"{host}/{path.lower() if host == 'github.com' else path}"
    name = "/".join(path.split("/")[-2:]) or host
    return Link(url, name, key, (unquote(page[1]),) if page else ())


class _PageText(HTMLParser):
    """The text that a page shows, with the address of each link before that link's own text."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._is_hidden = False
        with suppress(AssertionError, ValueError):  # the parser's ways to refuse broken HTML
            self.feed(f"{html}<br>")  # It holds back the last text until a tag follows.
        self.text = "".join(self._pieces)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        self._is_hidden = tag in ("script", "style")
        if address := dict(attrs).get({"a": "href", "meta": "content"}.get(tag, "")):
            self._pieces.append(f" {address} ")

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False
        if tag != "wbr":  # which marks where a long word may be broken
            self._pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self._pieces.append(data)
