"""Times `tictactoe check` on a folder of hand-ins, beside a run for each file on its own."""

import argparse
import json
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tictactoe_app.processes import usable_cores

EXAMPLES = Path(__file__).parents[1] / "examples"
# An example, and an edit to it: half are JavaScript, and half are right.
KINDS = [
    ("my_player.js", "", ""),
    ("my_player.py", "DEPTH = 2", "DEPTH = 6"),
    ("my_player.js", '1, player === "O")', '1, player === "X")'),
    ("my_player.py", "", ""),
]


def check(path: Path) -> list[dict]:
    command = [sys.executable, "-m", "tictactoe_app.cli", "check", str(path), "--json"]
    printed = subprocess.run(command, capture_output=True, text=True).stdout
    return [json.loads(line) for line in printed.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=24)
    count = parser.parse_args().files
    with TemporaryDirectory() as name:
        folder = Path(name)
        for number, (example, old, new) in enumerate(islice(cycle(KINDS), count)):
            source = (EXAMPLES / example).read_text().replace(old, new)
            (folder / f"{number:04}-{example}").write_text(source)
        start = time.perf_counter()
        together = check(folder)
        middle = time.perf_counter()
        alone = [report for file in sorted(folder.iterdir()) for report in check(file)]
        end = time.perf_counter()
    assert together == alone and len(alone) == count, "the two ways disagree"
    passed = sum(report["ok"] for report in alone)
    print(f"{count} hand-ins, of which {passed} pass, on {usable_cores()} cores")
    print(f"As a folder: {middle - start:.1f} s\nOne at a time: {end - middle:.1f} s")


if __name__ == "__main__":
    main()
