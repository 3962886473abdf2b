"""Starts and stops real servers on loopback."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
REFLEX = [sys.executable, "-m", "reflex"]
TICTACTOE = [Path(sys.executable).with_name("tictactoe")]
# Put before a command, it starts it as a Mac's terminal would: with a soft limit of 256 open files.
FEW_FILES = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting until {what}.")
        time.sleep(0.05)
    return found


def answers(url):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(url, timeout=5):
            return True
    except OSError:
        return False


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def copy_site(folder):
    """Gives a server a folder of its own, so that it never disturbs a `make run`."""
    shutil.copy(ROOT / "rxconfig.py", folder)
    for name in ("assets", "reflex.lock"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


class Server:
    """A process and its children, ready when `is_ready` says so."""

    def __init__(self, command, folder, is_ready, env=None, name="server"):
        self.command, self.folder, self.is_ready = command, folder, is_ready
        self.env = {**os.environ, **(env or {})}
        self.log = folder / f"{name}.log"

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [str(word) for word in self.command],
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            wait_until(self._has_started, "the server answers", seconds=300)
        except BaseException:
            self.kill()
            raise
        return self

    def _has_started(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.log.read_text()}")
        return self.is_ready()

    def family(self):
        try:
            parent = psutil.Process(self.process.pid)
            return [parent, *parent.children(recursive=True)]
        except psutil.NoSuchProcess:
            return []

    def kill(self):
        family = self.family() if self.process.poll() is None else []
        for member in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
        self.process.wait()
        wait_until(lambda: not any(map(is_alive, family)), "the server is gone")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


def reflex_run(folder, *, production=False, env=None):
    """`reflex run` on free ports; the result has a `url`."""
    backend = free_port()
    frontend = backend if production else free_port()
    command = [*REFLEX, "run", "--frontend-port", frontend, "--backend-port", backend]
    url = f"http://localhost:{frontend}/"
    server = Server(
        [*command, "--env", "prod" if production else "dev"],
        copy_site(folder),
        lambda: answers(f"http://127.0.0.1:{backend}/ping") and answers(url),
        env,
    )
    server.url, server.port = url, backend
    return server


def search_workers(server):
    """The pool's processes, which alone lower their priority."""
    family = server.family()
    return [member for member in family if is_alive(member) and member.nice() > family[0].nice()]


@contextlib.contextmanager
def searches_held(server):
    """Freezes the pool, so that the computer thinks for as long as a test needs it to."""
    wait_until(lambda: len(search_workers(server)) == 2, "both workers are up")
    workers = search_workers(server)
    for worker in workers:
        worker.suspend()
    try:
        yield workers
    finally:
        for worker in workers:
            with contextlib.suppress(psutil.NoSuchProcess):
                worker.resume()


def tictactoe_serve(folder, *, command=TICTACTOE, env=None):
    """`tictactoe serve` on a free port, with its cache in `folder`; the result has a `url`."""
    port = free_port()
    url = f"http://localhost:{port}/"
    env = {"XDG_CACHE_HOME": str(folder / "cache"), **(env or {})}
    server = Server([*command, "serve", "--port", port], folder, lambda: answers(url), env)
    server.url, server.port = url, port
    return server
