"""The checker's verdicts do not depend on anything that a student is invited to edit."""

import ast
import json
import os
import shutil
import subprocess
import sys

import pytest

from support.apps import app_files, write_app
from support.servers import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

EDITABLE = ("game/rules.py", "ai/minimax.py", "ai/rule_based.py", "ai/strategy.py")


def break_everything_in(file):
    module = ast.parse(file.read_text(encoding="utf-8"))
    for node in module.body:
        if isinstance(node, ast.FunctionDef):
            node.body = ast.parse("raise NotImplementedError").body
    source = f"{ast.unparse(module)}\nMOVE_ORDER = THREE_IN_A_ROW = None\n"
    file.write_text(source, encoding="utf-8")


@pytest.mark.parametrize("command", ["check", "grade"])
def test_the_report_is_the_same_when_the_solution_is_broken(tmp_path, command):
    app = write_app(tmp_path / "app", app_files(stage=3))
    hand_in = app if command == "grade" else ROOT / "examples/my_player.js"
    package = shutil.copytree(ROOT / "tictactoe_app", tmp_path / "tictactoe_app")
    for name in EDITABLE:
        break_everything_in(package / name)

    def report(folder):
        arguments = [sys.executable, "-m", "tictactoe_app.cli", command, hand_in, "--json"]
        environment = os.environ | {"PYTHONPATH": str(folder)}
        done = subprocess.run(arguments, cwd=folder, env=environment, stdout=subprocess.PIPE)
        return done.returncode, json.loads(done.stdout)

    assert report(tmp_path) == report(ROOT)
