"""Builds the game and starts deploy/ exactly as it is: nginx, two backends and Redis."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import redis

from .servers import FEW_FILES, ROOT, Server, answers

DEPLOY = ROOT / "deploy"
NGINX, BACKENDS = 8080, (8001, 8002)
REDIS_SOCKET = Path("build/redis/redis.sock")
URL = f"http://localhost:{NGINX}/"
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def redis_in(folder, *options):
    """Redis as deploy/ has it, started beside `folder`/build. The result has a `client`."""
    client = redis.Redis(unix_socket_path=str(folder / REDIS_SOCKET), decode_responses=True)

    def is_ready():
        with suppress(redis.ConnectionError):
            return client.ping()

    command = [*FEW_FILES, "redis-server", DEPLOY / "redis.conf", *options]
    store = Server(command, folder, is_ready, name="redis")
    store.client = client
    return store


@contextmanager
def deployed(folder, settings=None):
    build = folder / "build"
    taken = [port for port in (NGINX, *BACKENDS) if is_listening(port)]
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
    with ExitStack() as stack:
        start = stack.enter_context
        yield SimpleNamespace(
            redis=start(redis_in(folder)),
            backends={port: start(backend(port)) for port in BACKENDS},
            nginx=start(Server(nginx, build, lambda: answers(URL), env, "nginx")),
        )
