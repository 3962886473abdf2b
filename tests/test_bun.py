import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from reflex.constants import Bun

from support.player_files import run_check, write
from tictactoe_app import bun
from tictactoe_app.checker.sandbox.browser import PROGRAMS

# It is looked for here, since `install` hides the PATH.
BROWSER = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)

# As npm 12 does it: `bun` stays a stub, and one of the packages for a system holds the program.
NPM = """
while [ "$1" != --prefix ]; do shift; done
cd "$2"
put() { mkdir -p "${1%/*}"; printf '#!/bin/sh\\n%s\\n' "$2" > "$1"; chmod +x "$1"; }
put node_modules/bun/bin/bun.exe "exit 1"
put node_modules/@oven/bun-other/bin/bun "exit 1"
put node_modules/@oven/bun-this/bin/bun "echo ${3#bun@}"
"""


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Puts a program on the PATH of a machine that has no Bun and no npm. Its runs are noted."""
    programs, path = tmp_path / "programs", os.environ["PATH"]
    programs.mkdir()

    def install(name, script):
        note = f"echo {name} >> {tmp_path}/runs"
        (programs / name).write_text(f"#!/bin/sh\nPATH='{path}'\n{note}\n{script}\n")
        (programs / name).chmod(0o755)
        return programs / name

    (tmp_path / "runs").touch()
    monkeypatch.setenv("PATH", str(programs))
    for name in ("HOME", "XDG_CACHE_HOME", "REFLEX_DIR", "NPM_CONFIG_REGISTRY"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("REFLEX_BUN_PATH", raising=False)
    monkeypatch.setattr(sys, "argv", ["reflex", "run"])
    return install


def fetches(tmp_path):
    return (tmp_path / "runs").read_text().split().count("npm")


def version_of(program):
    return subprocess.check_output([program, "--version"], text=True).strip()


def test_the_version_and_the_place_are_those_of_reflex(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["pytest"])
    assert (bun.VERSION, bun.bun_path()) == (Bun.MIN_VERSION, Bun.DEFAULT_PATH)


def test_a_bun_that_is_there_is_used(install, tmp_path):
    install("npm", NPM)
    assert install("bun", "echo 1.10.0") == bun.find_bun() == bun.bun_path()
    assert fetches(tmp_path) == 0


def test_else_npm_fetches_it_once_though_it_runs_no_scripts(install, tmp_path):
    install("npm", NPM)
    install("bun", "echo 1.0.0")
    assert [version_of(bun.bun_path()) for _ in range(2)] == [bun.VERSION] * 2
    assert fetches(tmp_path) == 1


def test_a_stub_in_the_cache_is_replaced(install):
    install("npm", NPM)
    bun.find_bun().write_text("#!/bin/sh\nexit 1\n")
    assert version_of(bun.find_bun()) == bun.VERSION


def test_several_may_fetch_at_once_and_none_loads_reflex(install):
    install("npm", NPM)
    code = "import sys; sys.modules['reflex'] = None; import tictactoe_app.bun as b; "
    command = [sys.executable, "-c", code + "print(b.find_bun(), end='')"]
    with ThreadPoolExecutor() as threads:
        found = threads.map(lambda _: version_of(subprocess.check_output(command)), range(4))
    assert list(found) == [bun.VERSION] * 4
    assert os.listdir(bun.find_bun().parent) == ["bun.exe"]


@pytest.mark.parametrize(
    ("npm", "cause"),
    [(None, "install Node"), ("echo no network >&2; exit 1", "no network"), ("", "this system")],
)
def test_with_no_bun_the_cause_is_named_and_reflex_is_left_to_try(install, tmp_path, npm, cause):
    if npm is not None:
        install("npm", npm)
    with pytest.raises(ValueError, match=f"(?s)needs Bun {bun.VERSION} or later.*{cause}"):
        bun.find_bun()
    assert bun.bun_path() == tmp_path / "bun" / "bin" / "bun"


def test_a_backend_fetches_nothing(install, tmp_path):
    install("npm", NPM)
    sys.argv.append("--backend-only")
    bun.bun_path()
    assert fetches(tmp_path) == 0


def test_the_workers_that_check_a_folder_share_one_fetch(install, tmp_path, monkeypatch):
    if BROWSER:
        monkeypatch.setenv("CHROMIUM", BROWSER)
    install("npm", f"sleep 0.5\n{NPM}")
    for name in "ab":
        write(tmp_path, "", f"handed-in/{name}.js")
    with suppress(FileNotFoundError):  # This Bun builds nothing.
        run_check(tmp_path / "handed-in")
    assert fetches(tmp_path) == 1
