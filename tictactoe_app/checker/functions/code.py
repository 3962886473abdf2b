"""Calls the functions of a student's file, through a host that may fail to answer.

There are two requests:

    load_functions  gets one answer, whose value has the parameters of each function
    call            gets an answer for each of its calls, up to the first that runs out of time

An answer has the fields of a `Reply`, the CPU time in `seconds`, and in `files` those of the
student's files that Python has just imported.
"""

import posixpath
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from tictactoe_app.checker.hand_ins.imports import is_script
from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.sandbox.protocol import SECONDS, Host, HostLostError
from tictactoe_app.checker.sandbox.reply import Failure, Reply, UnusableFileError
from tictactoe_app.checker.text import printable
from tictactoe_app.game import Position

from .names import Parameter, names_in
from .signatures import CallSignature, candidate_signatures

MAX_FATAL_FAILURES = 3  # A command then stops calling the function, or it would take hours.
BATCH = 250  # calls in one request


class StudentCode:
    """A student's file, loaded in a host.

    It stays loaded between calls, so its caches last. After a fatal failure (a timeout, a crash or
    too much memory) it is loaded again.
    """

    def __init__(
        self,
        project: Project,
        host: Host,
        seconds: float = SECONDS,
        seed: int | None = None,
    ) -> None:
        self.project, self.seconds = project, seconds
        self.is_javascript = is_script(project.entry)
        self.files = dict(project.files)  # Files that Python imports are added later.
        self.source = "\n".join(self.files.values())
        self.functions: dict[str, list[Parameter]] = {}
        self.duplicates: list[str] = []  # function names that two files both define
        self.unavailable: dict[str, str] = {}  # by function name, the missing file that defines it
        self.unset: list[str] = []  # variables that hold nothing after loading
        self.missing: list[str] = []  # packages and files that were used while loading
        self.fatal_failures = 0  # so far
        self.seconds_used = 0.0  # CPU time
        self._host, self._seed = host, seed
        self._is_loaded = False
        self._unanswered = 0  # calls that were sent

    def signatures(self, name: str) -> list[CallSignature]:
        """Returns the ways in which one of its functions might be called."""
        parameters = self.functions[name]
        has_squares = any(each.name == "squares" for each in parameters)
        is_standard = name == "calculate_winner" or (name == "find_best_move" and has_squares)
        return [
            each._replace(is_standard=is_standard and not self.is_javascript)
            for each in candidate_signatures(name, parameters)
        ]

    async def load(self) -> None:
        """Loads the file from scratch, or raises UnusableFileError."""
        if failure := await self._load():
            raise UnusableFileError(self.project.entry, failure)

    async def ask(
        self, signature: CallSignature, positions: Sequence[Position], seconds: float | None = None
    ) -> list[Reply]:
        """Calls the function on each position, and returns the replies."""
        return [reply async for _, reply in self.stream(signature, positions, seconds)]

    async def stream(
        self, signature: CallSignature, positions: Sequence[Position], seconds: float | None = None
    ) -> AsyncIterator[tuple[Position, Reply]]:
        """Yields each position with its reply, as it comes. The caller may stop at any of them."""
        seconds = seconds or self.seconds
        request = {"command": "call", "name": signature.name, "board": signature.board_index}
        if self._unanswered:
            self.unload()  # Otherwise an earlier caller's answers would be taken for these.
        for done, position in enumerate(positions):
            failure = None if self._is_loaded else await self._load()
            if not failure and signature.name not in self.functions:
                failure = Failure("unusable", f"has no function {signature.name}")
            if not failure and not self._unanswered:
                calls = [signature.arguments(each) for each in positions[done : done + BATCH]]
                self._host.send({**request, "calls": calls, "seconds": seconds})
                self._unanswered = len(calls)
            yield position, Reply(failure=failure) if failure else await self._receive(seconds)

    def reset(self) -> None:
        """Unloads the file, since a trial may have filled its caches with other board formats."""
        self.unload()
        self.fatal_failures = 0

    def unload(self) -> None:
        """Makes the next call load the file from scratch."""
        self._is_loaded, self._unanswered = False, 0

    async def _load(self) -> Failure | None:
        self.unload()
        names = names_in(self.source)
        request = {"project": self.project._asdict(), "names": names}
        self._host.send(
            {"command": "load_functions", **request, "seconds": self.seconds, "seed": self._seed}
        )
        reply = await self._receive(self.seconds)
        found = reply.value or {}
        self.missing = found.get("missing", [])
        if reply.failure:
            self.unload()
            return self._with_missing(reply.failure)
        self.functions = {
            name: [Parameter(**each) for each in found["functions"][name]]
            for name in names_in(self.source)
            if name in found["functions"]
        }
        self.duplicates, self.unset = found.get("repeated", []), found["unset"]
        self.unavailable = found.get("unavailable", {})
        self._is_loaded = True
        return None

    def _with_missing(self, failure: Failure) -> Failure:
        """Adds the missing package or file to a failure. React is ignored: no function needs it."""
        missing = [name for name in self.missing if not name.startswith("react")]
        if not missing:
            return failure
        name = min(missing, key=lambda name: not name.startswith("."))
        detail = "; ".join(filter(None, [failure.detail, describe_missing(name)]))
        return failure._replace(detail=detail, missing=name)

    async def _receive(self, seconds: float) -> Reply:
        try:
            reply = self._read(await self._host.receive(seconds))
            self._unanswered = max(self._unanswered - 1, 0)
        except HostLostError as lost:
            reply = Reply(failure=lost.failure)
        except BaseException:
            self.unload()
            raise
        if reply.failure and reply.failure.ends_the_process:
            self.fatal_failures += 1
            self.unload()
        return reply

    def _read(self, answer: Mapping[str, Any]) -> Reply:
        self.seconds_used += answer["seconds"]
        if new := {k: v for k, v in answer.get("files", {}).items() if k not in self.files}:
            self.files |= new
            self.source = "\n".join(self.files.values())
        failure, place = answer.get("failure"), answer.get("wrote_undefined")
        return Reply(
            answer.get("value"),
            printable(answer.get("shown", "")),
            self._failure(failure) if failure else None,
            answer.get("printed", False),
            answer.get("board_after"),
            self._failure({"kind": "unusable", "what": "", **place}).place if place else "",
        )

    def _failure(self, fields: Mapping[str, Any]) -> Failure:
        failure = Failure(**fields)
        if failure.missing and not failure.detail:
            failure = failure._replace(detail=describe_missing(failure.missing))
        return failure._replace(module=self._name_of(failure.file))

    def _name_of(self, path: str) -> str:
        """Returns the file's name as the student knows it, or nothing for the checked file."""
        if path == self.project.entry:
            return ""
        folder = posixpath.dirname(self.project.entry)
        beside = path.removeprefix(f"{folder}/")
        return posixpath.basename(path) if beside.startswith("../") else beside


def describe_missing(missing: str) -> str:
    """Returns words that say which file, package or browser feature is missing."""
    if missing.startswith("."):
        return f'it needs the file "{missing}", which is not there'
    if " " in missing:
        return f"it needs {missing}, which is not here"
    return f'it needs "{missing}", and no package is loaded'
