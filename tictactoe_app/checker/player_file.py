"""Runs a student's file from the disk in the sandbox, for `tictactoe check` and for games."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from tictactoe_app.game import CLASSIC, Position, Size

from .functions.code import StudentCode
from .functions.exam import Exam, Progress
from .functions.player import FoundPlayer, find_player
from .functions.report import Report, examine
from .functions_file import FunctionsFile, read_file
from .hand_ins.imports import is_script
from .sandbox.browser_host import BrowserHost, prepare_sandbox
from .sandbox.event_loop import run
from .sandbox.protocol import SECONDS
from .sandbox.reply import Failure, Reply, UnusableFileError
from .sandbox.trusted.process_host import ProcessHost


def check_hand_in(
    file: FunctionsFile, exam: Exam, seconds: float, progress: Progress, is_trusted: bool = False
) -> Report:
    """Checks the functions of a file that has been read."""
    try:
        with _host_for(file, is_trusted) as host:
            code = StudentCode(file.project, host, seconds, exam.seed)
            return run(examine(code, exam, progress))
    except UnusableFileError as error:
        return Report(file.path, exam, error.failure)


class PlayerFile:
    """A student's file that takes part in games. Only one thread at a time may use it."""

    def __init__(
        self,
        path: Path,
        seconds: float = SECONDS,
        seed: int | None = None,
        is_trusted: bool = False,
    ) -> None:
        self.path, self._seconds, self._seed = path, seconds, seed
        self.should_stop: Callable[[], bool] = lambda: False
        self._is_trusted = is_trusted
        self._host: BrowserHost | ProcessHost | None = None
        self._code: StudentCode | None = None
        self._players: dict[Size, FoundPlayer | Failure] = {}
        self._versions: dict[Path, object] = {}  # each file's time and size when it was loaded
        self._folder = Path()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def code(self) -> StudentCode:
        """Loads the file on first use, or raises UnusableFileError."""
        if not self._code:
            self._versions = {self.path.absolute(): _version_of(self.path)}
            hand_in = read_file(self.path)
            self._host = self._host or _host_for(hand_in, self._is_trusted)
            self._host.should_stop = lambda: self.should_stop()
            code = StudentCode(hand_in.project, self._host, self._seconds, self._seed)
            run(code.load())
            self._code, self._folder = code, Path(hand_in.folder)
            self._note_versions()
        return self._code

    @property
    def fatal_failures(self) -> int:
        return self._code.fatal_failures if self._code else 0

    @property
    def is_edited(self) -> bool:
        return any(_version_of(file) != version for file, version in self._versions.items())

    def forget(self) -> None:
        """Makes the next move read the file again."""
        self._code, self._players = None, {}

    def close(self) -> None:
        self.forget()
        if self._host:
            self._host.close()

    def player(self, size: Size = CLASSIC) -> FoundPlayer:
        """Returns the function that plays on this size, or raises UnusableFileError."""
        if size not in self._players:
            try:
                code = self.code
            except UnusableFileError as error:
                raise UnusableFileError(self.path, error.failure) from None
            try:
                self._players[size] = run(find_player(code, size))
            except UnusableFileError as error:
                self._players[size] = error.failure
            code.reset()
            self._note_versions()
        if isinstance(found := self._players[size], Failure):
            raise UnusableFileError(self.path, found)
        return found

    def move(self, position: Position) -> Reply:
        """Returns a reply whose value is an empty square, unless it has a failure."""
        try:
            signature = self.player(position.size).signature
        except UnusableFileError as error:
            return Reply(failure=error.failure)
        (reply,) = run(self.code.ask(signature, [position]))
        self._note_versions()  # A function can import too.
        return signature.as_move(position, reply)

    def _note_versions(self) -> None:
        for file in {self._folder / path for path in self.code.files} - self._versions.keys():
            self._versions[file] = _version_of(file)


def _host_for(hand_in: FunctionsFile, is_trusted: bool) -> BrowserHost | ProcessHost:
    """Raises a ValueError if there is no sandbox. JavaScript runs there even if it is trusted."""
    is_python = not is_script(hand_in.project.entry)
    if is_python and is_trusted:
        return ProcessHost(hand_in.folder)
    prepare_sandbox(is_python)
    return BrowserHost()


def _version_of(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
