"""Calls the functions of a student's file, through a host that may fail to answer.

There are two requests:

    load_functions  gets one answer, whose value has the parameters of each function
    call            gets an answer for each of its calls, up to the first that runs out of time

An answer has the fields of a `Reply`, the CPU time in `seconds`, and in `files` those of the
student's files that Python has just imported.
"""

import posixpath
from collections.abc import Generator, Mapping, Sequence
from typing import Any

from tictactoe_app.checker.hand_ins.project import Project, is_script
from tictactoe_app.checker.sandbox.protocol import SECONDS, Host, HostLostError
from tictactoe_app.checker.sandbox.reply import Failure, Reply, UnusableFileError, printable
from tictactoe_app.game import Position

from .names import Parameter, names_in
from .signatures import CallSignature, candidate_signatures

MAX_FATAL_FAILURES = 3  # A command then stops calling the function, or it would take hours.
BATCH = 250  # calls in one request


class StudentCode:
    """A student's file, loaded in a host.

    It stays loaded between calls, so its caches last. After a fatal failure (a timeout, a crash or
    too much memory) it is loaded again. `folder` is where the project is on the host's disk. Only
    Python needs one.
    """

    def __init__(
        self,
        project: Project,
        host: Host,
        seconds: float = SECONDS,
        seed: int | None = None,
        folder: str = "",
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
        self._host, self._seed, self._folder = host, seed, folder
        self._is_loaded = False

    def signatures(self, name: str) -> list[CallSignature]:
        """Returns the ways in which one of its functions might be called."""
        parameters = self.functions[name]
        has_squares = any(each.name == "squares" for each in parameters)
        is_standard = name == "calculate_winner" or (name == "find_best_move" and has_squares)
        return [
            each._replace(is_standard=is_standard and not self.is_javascript)
            for each in candidate_signatures(name, parameters)
        ]

    def load(self) -> None:
        """Loads the file from scratch, or raises UnusableFileError."""
        if failure := self._load():
            raise UnusableFileError(self.project.entry, failure)

    def ask(
        self, signature: CallSignature, positions: Sequence[Position], seconds: float | None = None
    ) -> Generator[Reply, None, None]:
        """Calls the function on each position, and yields the replies as they come."""
        seconds, unanswered = seconds or self.seconds, 0
        request = {"command": "call", "name": signature.name, "board": signature.board_index}
        try:
            for done in range(len(positions)):
                failure = None if self._is_loaded else self._load()
                if not failure and signature.name not in self.functions:
                    failure = Failure("unusable", f"has no function {signature.name}")
                if not failure and not unanswered:
                    calls = [signature.arguments(each) for each in positions[done : done + BATCH]]
                    self._host.send({**request, "calls": calls, "seconds": seconds})
                    unanswered = len(calls)
                reply = Reply(failure=failure) if failure else self._receive(seconds)
                unanswered = unanswered - 1 if unanswered and self._is_loaded else 0
                yield reply
        finally:
            if unanswered:
                self.close()  # Otherwise those answers would be taken for the next ones.

    def reset(self) -> None:
        """Unloads the file, since a trial may have filled its caches with other board formats."""
        self.close()
        self.fatal_failures = 0

    def close(self) -> None:
        self._is_loaded = False
        self._host.close()

    def _load(self) -> Failure | None:
        self.close()
        names = names_in(self.source)
        request = {"project": self.project._asdict(), "folder": self._folder, "names": names}
        self._host.send(
            {"command": "load_functions", **request, "seconds": self.seconds, "seed": self._seed}
        )
        reply = self._receive(self.seconds)
        found = reply.value or {}
        self.missing = found.get("missing", [])
        if reply.failure:
            self.close()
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

    def _receive(self, seconds: float) -> Reply:
        try:
            reply = self._read(self._host.receive(seconds))
        except HostLostError as lost:
            reply = Reply(failure=lost.failure)
        except BaseException:
            self.close()
            raise
        if reply.failure and reply.failure.ends_the_process:
            self.fatal_failures += 1
            self.close()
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
        if failure.line and self.is_javascript:  # The host adds a line of its own to each file.
            last_line = self.files[failure.file].rstrip().count("\n") + 1
            failure = failure._replace(line=min(failure.line, last_line))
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
