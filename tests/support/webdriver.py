"""Drives Debian's Firefox and WebKit, which Playwright cannot: it needs its own builds of them.

Both take the commands of W3C WebDriver: WebKit over HTTP, and Firefox over its Marionette socket.
"""

import json
import socket
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from .cluster import is_listening
from .servers import Server, free_port

# Each command's name in Marionette, with its method and path in HTTP.
COMMANDS = {
    "Navigate": "POST url",
    "Refresh": "POST refresh",
    "Back": "POST back",
    "ExecuteScript": "POST execute/sync",
    "ElementClick": "POST element/{id}/click",
    "PerformActions": "POST actions",
}
PATIENCE = 120


class DriverError(Exception):
    pass


def _home(folder):
    """So that a browser neither reads nor writes the user's own settings."""
    return dict.fromkeys(
        ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder)
    )


@contextmanager
def firefox(folder):
    """Gives `send(command, **arguments)`."""
    port = free_port()
    settings = {"marionette.port": port, "services.settings.server": "data:,"}
    lines = [f"user_pref({json.dumps(key)}, {json.dumps(to)});\n" for key, to in settings.items()]
    (folder / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder]
    with (
        Server(command, folder, lambda: is_listening(port), _home(folder), "firefox"),
        socket.create_connection(("127.0.0.1", port), PATIENCE) as connection,
        connection.makefile("rb") as answers,
    ):

        def receive():  # a message is its length, a colon and JSON
            length = b""
            while (digit := answers.read(1)).isdigit():
                length += digit
            return json.loads(answers.read(int(length)))

        def send(command, **arguments):
            message = json.dumps([0, 1, f"WebDriver:{command}", arguments])
            connection.sendall(f"{len(message)}:{message}".encode())
            *_, error, answer = receive()
            if error:
                raise DriverError(error)
            return answer.get("value")

        receive()  # its greeting
        send("NewSession")
        yield send


@contextmanager
def webkit(folder):
    """Gives `send(command, **arguments)`."""
    port = free_port()

    def request(method, path, arguments):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
            connection.request(method, path, json.dumps(arguments) if method == "POST" else None)
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        if answer.status != 200:
            raise DriverError(value)
        return value

    def send(command, **arguments):
        method, path = COMMANDS[command].format(**arguments).split()
        return request(method, f"/session/{session}/{path}", arguments)

    with _screen() as display:
        env = _home(folder) | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        command = ["WebKitWebDriver", f"--port={port}"]
        with Server(command, folder, lambda: is_listening(port), env, "webkit"):
            session = request("POST", "/session", {"capabilities": {}})["sessionId"]
            yield send


@contextmanager
def _screen():
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
