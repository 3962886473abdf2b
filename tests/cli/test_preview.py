"""`tictactoe preview`, on a folder that stands in for an export. tests/export plays a real one."""

import mimetypes
import socket
import subprocess
import threading
from http.client import HTTPConnection

import pytest

from support.servers import TICTACTOE
from tictactoe_app.hosting.export.folder import replace
from tictactoe_app.hosting.export.preview import preview_server

pytestmark = pytest.mark.slow

PAGE = b'<script data-site="{&quot;base&quot;: &quot;/my-repo/&quot;}"></script>'


@pytest.fixture
def folder(tmp_path):
    replace(tmp_path / "site", {"index.html": PAGE, "tree/index.html": b"", "assets/a.js": b""})
    return tmp_path / "site"


@pytest.fixture
def get(folder):
    def get(path):
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", path)
        return connection.getresponse()

    with preview_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield get
        server.shutdown()


def test_the_export_is_at_its_base_and_other_addresses_lead_there(get):
    assert get("/my-repo/").read() == PAGE
    assert get("/").headers["Location"] == get("/my-repo").headers["Location"] == "/my-repo/"
    assert get("/my-repo/tree").headers["Location"] == "/my-repo/tree/"
    assert get("/my-repo/nothing").status == 404


def test_a_script_is_a_script_whatever_the_system_says(get, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert get("/my-repo/assets/a.js").headers["Content-Type"] == "text/javascript"


def refusal(*arguments):
    command = [*TICTACTOE, "preview", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    return done.stderr


def test_a_folder_with_no_export_and_a_port_in_use_are_named(folder):
    assert "holds no export" in refusal(folder / "tree")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refusal(folder, "--port", taken.getsockname()[1])
