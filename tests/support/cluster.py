"""Builds the game and starts deploy/ exactly as it is: nginx, two backends and Redis."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

from .servers import FEW_FILES, ROOT, Server, answers

DEPLOY = ROOT / "deploy"
NGINX, REDIS, BACKENDS = 8080, 6380, (8001, 8002)
URL = f"http://localhost:{NGINX}/"
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def deployed(build, settings=None):
    taken = [port for port in (NGINX, REDIS, *BACKENDS) if is_listening(port)]
    assert taken == [], "deploy/ needs these ports, but something else has them"
    command = ["sh", "scripts/build.sh", sys.executable, build]
    subprocess.run(command, cwd=ROOT, check=True, stdout=sys.stderr)
    env = {"PATH": PATH, **(settings or {})}

    def backend(port):
        health = f"http://127.0.0.1:{port}/_health"
        command = [*FEW_FILES, DEPLOY / "backend.sh", port]
        return Server(command, build / "backend", lambda: answers(health), env, f"backend-{port}")

    nginx = [*FEW_FILES, "nginx", "-p", build, "-c", DEPLOY / "nginx.conf"]
    if os.geteuid() == 0:
        nginx += ["-g", "user root;"]  # or it would turn into a user who cannot read the folder
    store = [*FEW_FILES, "redis-server", DEPLOY / "redis.conf"]
    with ExitStack() as stack:
        start = stack.enter_context
        yield SimpleNamespace(
            redis=start(Server(store, build, lambda: is_listening(REDIS), env, "redis")),
            backends={port: start(backend(port)) for port in BACKENDS},
            nginx=start(Server(nginx, build, lambda: answers(URL), env, "nginx")),
        )
