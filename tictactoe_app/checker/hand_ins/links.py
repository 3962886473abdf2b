"""Finds links in a text, and the repository that each leads to."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

_IN_A_LINK = r"""[^\s<>"`,;|()\[\]\u3000-\u303f\uff00-\uffef]"""  # nor Chinese punctuation
LINK = re.compile(
    r"(?:\b(?:https?|ssh|git|file)://|\bgit@[\w.-]+:|(?<![\w.@/])(?:www\.)?git(?:hub|lab)\.com/)"
    rf"{_IN_A_LINK}+(?<![.:!?'*\u2019\u201d])",
    re.IGNORECASE,
)
_GITHUB = {"github.com", "www.github.com", "github.dev", "raw.githubusercontent.com"}
# On other sites, the address of a page inside a repository goes on with one of these.
_PAGES = {"-", "tree", "blob", "commit", "commits", "branches", "pull"}


class Link(NamedTuple):
    url: str  # what git is given
    name: str  # owner/repository
    key: str  # the same for every way to write a link to this repository

    @property
    def is_local(self) -> bool:
        return self.url.lower().startswith("file:")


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
    url = text
    if address.scheme in ("http", "https"):
        if host in _GITHUB:
            login = address.netloc[: -len(host)]
            address = address._replace(scheme="https", netloc=f"{login}github.com")
            host, parts = "github.com", parts[:2]
        pages = (index for index, part in enumerate(parts) if index >= 2 and part in _PAGES)
        parts = parts[: next(pages, None)]
        url = f"{address.scheme}://{address.netloc}/{'/'.join(parts)}"
    path = unquote("/".join(parts)).removesuffix(".git").removesuffix("/")
    key = f"{host}/{path.lower() if host == 'github.com' else path}"
    return Link(url, "/".join(path.split("/")[-2:]) or host, key)
