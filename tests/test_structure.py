"""The layers of the package."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Each layer may import those after it.
LAYERS = [
    *("tictactoe_app", "cli", "hosting", "pages", "tree", "advice", "components", "state"),
    *("thinking", "checker", "pyodide", "downloads", "bun", "guard", "programs", "processes"),
    *("folders", "ai", "engine", "game"),
]
CHECKER_LAYERS = ["page", "reports", "app", "functions", "sandbox", "hand_ins"]
OUR_OWN = re.compile(r"(tictactoe_app|support|scripts)\b")

FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "tictactoe_app").rglob("*.py")
}


def imports_of(module):
    path = FILES[module]
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in FILES else source


def layer_of(module):
    return LAYERS.index([*module.split("."), "game"][1])


def test_imports_run_one_way_with_no_cycle():
    graph = {module: set(imports_of(module)) & FILES.keys() for module in FILES}
    TopologicalSorter(graph).prepare()  # raises on a cycle
    upward = [(a, b) for a in graph for b in graph[a] if layer_of(b) < layer_of(a)]
    assert upward == []


def test_the_checkers_folders_import_one_way():
    folders = {f"tictactoe_app.checker.{name}": rank for rank, name in enumerate(CHECKER_LAYERS)}
    ranks = {m: folders[f] for m in FILES for f in folders if f"{m}.".startswith(f"{f}.")}
    upward = [(a, b) for a in ranks for b in imports_of(a) if ranks.get(b, ranks[a]) < ranks[a]]
    assert upward == []


def test_no_two_parts_of_a_package_import_each_other():
    """A part is a module, or a sub-package with all that is in it."""
    graph = {}
    for module in FILES:
        for imported in set(imports_of(module)) & FILES.keys():
            names = module.split("."), imported.split(".")
            pairs = zip(*names, strict=False)
            depth = next((n + 1 for n, (a, b) in enumerate(pairs) if a != b), None)
            if depth:
                importer, part = (".".join(each[:depth]) for each in names)
                graph.setdefault(importer, set()).add(part)
    TopologicalSorter(graph).prepare()  # raises on a cycle


def test_game_engine_and_ai_use_the_standard_library_alone():
    inner = [module for module in FILES if layer_of(module) >= LAYERS.index("ai")]
    packages = {name.partition(".")[0] for module in inner for name in imports_of(module)}
    assert packages - sys.stdlib_module_names == {"tictactoe_app"}


@pytest.mark.slow
def test_the_tests_of_game_and_ai_need_no_browser():
    without = "import sys, pytest; sys.modules['playwright'] = None; sys.exit(pytest.main())"
    command = [
        sys.executable,
        "-c",
        without,
        "--collect-only",
        "-q",
        "tests/game",
        "tests/engine",
        "tests/ai",
    ]
    assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0


@pytest.mark.parametrize("number", range(1, 8))
def test_a_search_for_a_challenge_finds_each_file_that_the_manual_gives_for_it(number):
    row = re.search(rf"^\| {number} \|.*", (ROOT / "docs/challenges.md").read_text(), re.MULTILINE)
    files = re.findall(r"\(\.\./(tictactoe_app/.+?)\)", row[0])
    assert files
    assert [file for file in files if f"Challenge {number}" not in (ROOT / file).read_text()] == []


@pytest.mark.slow
def test_the_benchmarks_import_only_names_that_exist():
    # No test runs them, and some need peers that are not installed.
    for path in (ROOT / "benchmarks").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and OUR_OWN.match(node.module or ""):
                exec(ast.unparse(node), {})
