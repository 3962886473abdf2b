"""Real git repositories, and a server on loopback that hands them out."""

import os
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .apps import write_app

ON_TIME = "2026-03-01T12:00:00+00:00"


def git(folder, *arguments, time=ON_TIME, author_time=None):
    who = {"NAME": "Student", "EMAIL": "student@example.org", "DATE": time}
    settings = {f"GIT_{role}_{k}": v for role in ("AUTHOR", "COMMITTER") for k, v in who.items()}
    settings["GIT_AUTHOR_DATE"] = author_time or time
    settings |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-C", folder, *arguments]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(folder, branch, files, time=ON_TIME, author_time=None):
    git(folder, "checkout", "-B", branch)
    git(write_app(folder, files), "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", branch, time=time, author_time=author_time)


def repository(folder, branches):
    """Commits the files of each branch on top of the one before, and checks out the first."""
    folder.mkdir(parents=True)
    git(folder, "init")
    for branch, files in branches.items():
        commit(folder, branch, files)
    if branches:
        git(folder, "checkout", next(iter(branches)))
    return folder


class _GitHandler(BaseHTTPRequestHandler):
    """Git's smart protocol. The owners `private` and `slow` behave as they are called."""

    def do_GET(self):
        self.server.paths.append(self.path)
        folder = self.server.root / self.path[1:].partition("/info/refs")[0].removesuffix(".git")
        if self.path.startswith("/private/"):
            self._answer(401, "text/plain", b"", {"WWW-Authenticate": 'Basic realm="git"'})
        elif self.path.startswith("/slow/"):
            self.rfile.read()  # until git hangs up
            self.server.hung_up.set()
        elif not folder.is_dir():
            self._answer(404, "text/plain", b"")
        else:
            body = b"001e# service=git-upload-pack\n0000" + _upload(folder, "--advertise-refs")
            self._answer(200, "application/x-git-upload-pack-advertisement", body)

    def do_POST(self):
        folder = self.server.root / self.path[1:].rpartition("/")[0].removesuffix(".git")
        request = self.rfile.read(int(self.headers["Content-Length"]))
        self._answer(200, "application/x-git-upload-pack-result", _upload(folder, input=request))

    def _answer(self, status, kind, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": kind, **(headers or {})}.items():
            self.send_header(name, value)
        with suppress(OSError):
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def _upload(folder, *options, input=b""):
    command = ["git", "upload-pack", "--stateless-rpc", *options, folder]
    return subprocess.run(command, input=input, capture_output=True).stdout


@contextmanager
def git_server(root):
    """Serves `root`/owner/name. It has its `url`, and the `paths` that were asked for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _GitHandler) as server:
        server.root, server.paths, server.hung_up = root, [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
