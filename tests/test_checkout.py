"""A clone on somebody's machine: its Python, its line ends, and what it declares that it needs."""

import ast
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.servers import ROOT

# Stands in for a Python: runs `-c` as that version would, and "makes" a .venv by copying itself.
PYTHON = """#!{real} -S
import pathlib, shutil, sys, types
sys.version_info = {version}
sys.modules.update(pip=types.ModuleType("pip"), **dict.fromkeys({lacks}))
if sys.argv[1] == "-c":
    exec(sys.argv[2])
elif sys.argv[2] == "venv":
    pathlib.Path(".venv/bin").mkdir(parents=True, exist_ok=True)
    shutil.copy(sys.argv[0], ".venv/bin/python")
else:
    print("Installed for", sys.version_info)
"""


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "path").mkdir()
    for name in ("sh", "touch", "make"):
        (tmp_path / "path" / name).symlink_to(shutil.which(name))
    for name in ("Makefile", "pyproject.toml", "constraints.txt", "scripts"):
        (tmp_path / name).symlink_to(ROOT / name)
    return tmp_path


def put_python(path, version, lacks=()):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PYTHON.format(real=sys.executable, version=version, lacks=lacks))
    path.chmod(0o755)


def install(clone, *arguments):
    command = ["make", "--silent", ".venv/.installed", *arguments]
    env = {"PATH": str(clone / "path")}
    done = subprocess.run(command, cwd=clone, env=env, capture_output=True, text=True)
    return [line for line in (done.stdout + done.stderr).splitlines() if "***" not in line]


def test_an_old_python_is_named_in_a_line_and_spoils_no_retry(clone):
    put_python(clone / "path/python3", (3, 9))
    [line] = install(clone)
    assert line.startswith("Python 3.11 or later is needed.")
    assert not (clone / ".venv").exists()
    put_python(clone / "path/python3.12", (3, 12))
    assert install(clone) == ["Installed for (3, 12)"]


def test_a_venv_of_an_old_python_is_replaced(clone):
    put_python(clone / ".venv/bin/python", (3, 9))
    put_python(clone / "path/python3", (3, 13))
    assert install(clone) == ["Installed for (3, 13)"]


def test_a_usable_venv_is_kept(clone):
    put_python(clone / ".venv/bin/python", (3, 11))
    put_python(clone / "path/python3", (3, 13))
    assert install(clone) == ["Installed for (3, 11)"]


def test_a_venv_whose_python_has_gone_is_replaced(clone):
    put_python(clone / "path/python3", (3, 13))
    install(clone)
    assert install(clone) == []
    (clone / ".venv/bin/python").unlink()
    assert install(clone) == ["Installed for (3, 13)"]


def test_the_python_that_is_asked_for_is_the_only_one_tried(clone):
    put_python(clone / "path/python3", (3, 13))
    put_python(clone / "my folder/old", (3, 10))
    put_python(clone / "my folder/new", (3, 12))
    assert "which my folder/old is not" in install(clone, "PYTHON=my folder/old")[0]
    assert install(clone, "PYTHON=my folder/new") == ["Installed for (3, 12)"]


def test_a_python_without_venv_is_named(clone):
    put_python(clone / "path/python3", (3, 11), lacks=["ensurepip"])
    assert install(clone) == ["python3 cannot make a virtual environment: install python3-venv."]


def test_only_the_missing_programs_are_installed(clone):
    (clone / "path/dirname").symlink_to(shutil.which("dirname"))
    (clone / "path/env").symlink_to(shutil.which("env"))
    for name, script in {"id": "echo 0", "apt-get": 'echo "$@"'}.items():
        (clone / "path" / name).write_text(f"#!/bin/sh\n{script}\n")
        (clone / "path" / name).chmod(0o755)

    def need(*programs):
        command, env = ["sh", "scripts/need.sh", *programs], {"PATH": str(clone / "path")}
        return subprocess.check_output(command, cwd=clone, env=env, text=True)

    assert need("make", "touch:coreutils") == ""
    assert need("make", "lost", "Gone:gone-tools").endswith(" install -y lost gone-tools\n")


def test_autocrlf_changes_no_file(tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=tmp_path, check=True)

    names = [".gitattributes", ".ci/run", "Makefile", "deploy/backend.sh", "docs/screenshot.png"]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    git("init", "--quiet")
    git("add", ".")
    git("checkout-index", "--all", "--prefix=windows/")
    for name in names:
        assert (tmp_path / "windows" / name).read_bytes() == (ROOT / name).read_bytes(), name


def test_every_package_that_is_imported_is_declared():
    modules = set()
    for file in [ROOT / "rxconfig.py", *(ROOT / "tictactoe_app").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                modules |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.split(".")[0])
    modules -= {"tictactoe_app", *sys.stdlib_module_names}
    packages = packages_distributions()
    imported = {canonicalize_name(packages[module][0]) for module in modules}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert "reflex" in imported
    assert imported <= {Requirement(text).name for text in declared}
