"""Runs the git program, so that it asks nothing and runs nothing of the student's."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import IO

from tictactoe_app import guard
from tictactoe_app.programs import find_program

from .files import UnreadableError, check_size

CLONE_SECONDS = 60.0
READ_SECONDS = 60.0
MAX_OUTPUT_BYTES = 30 * 10**6  # a tiny repository can be made to list files without end
POLL = 0.05

_NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS": "false",
    "SSH_ASKPASS_REQUIRE": "force",
}
# These would lead git to another repository, as they do inside a hook.
_LOCATIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
# Git's own message can hold a path or a password, so it is only searched for these words.
_CLONE_FAILURES = {
    "The repository is private, or does not exist.": (
        *("could not read username", "could not read password", "authentication failed"),
        *("permission denied", "error: 401", "error: 403", "access denied"),
    ),
    "There is no repository at this link, or it is private.": (
        *("not found", "does not appear to be", "not valid", "error: 404", "redirection"),
    ),
    "The repository's server could not be reached.": (
        *("resolve", "connect", "timed out", "unable to look up", "error: 5"),
    ),
    "The repository's server is not trusted by this computer.": ("host key", "certificate"),
    "The disk is full.": ("no space left",),
}


def read_git(git_dir: Path, *arguments: str) -> bytes:
    """Returns what a command prints. It must be one that reads only objects and references.

    Others, even `git status`, run the programs that the repository's own settings name.
    """
    # With no protocol allowed, a partial clone cannot fetch what it lacks by such a program.
    settings = {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_REPLACE_OBJECTS": "1"}
    with subprocess.Popen(
        [_program(), f"--git-dir={git_dir}", "--literal-pathspecs", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=_environment() | settings,
    ) as process:
        assert process.stdout
        timer = threading.Timer(READ_SECONDS, process.kill)
        timer.daemon = True
        timer.start()
        output = _read_output(process.stdout)
        timer.cancel()
        if len(output) > MAX_OUTPUT_BYTES:
            process.kill()
            raise UnreadableError("The repository has too many files.")
    if process.returncode:
        raise UnreadableError("The repository is damaged: git cannot read it.")
    return output


def clone(url: str, folder: Path, seconds: float, stop: threading.Event) -> Path:
    """Fetches all branches into the empty `folder`, with no working copy, and returns the clone."""
    target, log = folder / "clone.git", folder / "log"
    command = [_program(), "-c", f"core.hooksPath={os.devnull}", "clone", "--bare", "--quiet"]
    with log.open("wb") as errors:
        # When its input closes, the guard ends git and the programs that git has started.
        process = subprocess.Popen(
            [sys.executable, "-P", guard.__file__, *command, "--template=", "--", url, target],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            cwd=folder,  # and not the user's current folder, which may be a student's
            env=_environment() | {"GIT_ALLOW_PROTOCOL": "https:http:ssh:git"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    deadline = monotonic() + seconds
    with process:
        while process.poll() is None:
            check_size("The repository", _bytes_in(folder))
            if stop.wait(POLL) or monotonic() > deadline:
                raise UnreadableError(f"The repository was too slow: not fetched in {seconds:g} s.")
    if process.returncode == guard.OUT_OF_MEMORY:
        raise UnreadableError("The repository took too much memory to fetch.")
    if not target.exists():  # git removes a clone that has failed
        said = log.read_text("utf-8", "replace").replace(url, "").lower()
        known = (why for why, signs in _CLONE_FAILURES.items() if any(s in said for s in signs))
        raise UnreadableError(next(known, "Git could not fetch a repository from this link."))
    return target


def _read_output(pipe: IO[bytes]) -> bytes:
    output = bytearray()
    while len(output) <= MAX_OUTPUT_BYTES and (chunk := pipe.read(65536)):
        output += chunk
    return bytes(output)


def _program() -> str:
    if not (program := find_program("git")):
        raise UnreadableError("Reading a repository needs the git program, which is not installed.")
    return program


def _environment() -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in _LOCATIONS}
    return inherited | _NO_PROMPTS | {"LANGUAGE": "en", "GIT_NO_LAZY_FETCH": "1"}


def _bytes_in(folder: Path) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # git renames its files as it goes
                size += Path(parent, name).stat().st_size
    return size
