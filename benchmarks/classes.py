"""Times `tictactoe grade` on a class's repositories, on one core and on two. Linux only."""

import argparse
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from support.apps import app_files
from support.repositories import git_server, repository

CHALLENGES = range(1, 8)


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the most that the command's own process held


def make_repository(folder: Path) -> None:
    """A comment makes each student's code different, so that no verdict can be used twice."""
    branches = {}
    for stage in (0, *CHALLENGES):
        source = f"// By {folder.parent.name}\n{app_files(stage=stage)['App.js']}"
        branches[f"challenge-{stage}" if stage else "main"] = {"src/App.js": source}
    repository(folder, branches)


def grade(folder: Path, links: list[str], cores: list[int], *options: str) -> Run:
    (folder / "links.txt").write_text("\n".join(links))
    os.sched_setaffinity(0, cores)
    command = [sys.executable, "-m", "tictactoe_app.cli", "grade", folder / "links.txt", "--json"]
    outputs = ["--csv", folder / "grades.csv", "--feedback", folder / "feedback"]
    outputs += ["--report", folder / "class.html"]
    start, most = time.perf_counter(), 0
    with (folder / "printed").open("w") as printed:
        process = psutil.Popen([*command, *outputs, *options], stdout=printed)
        while process.returncode is None:
            most = max(most, process.memory_info().rss)
            with suppress(subprocess.TimeoutExpired):
                process.communicate(timeout=0.1)
    seconds = time.perf_counter() - start
    lines = map(json.loads, (folder / "printed").read_text().splitlines())
    answers = [[each["is_met"] for each in line["challenges"].values()] for line in lines]
    assert len(answers) == len(links) and all(map(all, answers)), "a right app was not passed"
    return Run(seconds, most / 10**6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repositories", type=int, default=40)
    count = parser.parse_args().repositories
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        parser.error("this needs two cores")
    with TemporaryDirectory() as name, git_server(folder := Path(name)) as server:
        names = [f"student{number}/game" for number in range(10 * count)]
        for each in names:
            make_repository(folder / each)
        links = [f"{server.url}/{each}" for each in names]
        grade(folder, links[:1], cores, "--challenge=2")  # the first run may fetch React

        one, two = (grade(folder, links[:count], used) for used in (cores[:1], cores))
        print(f"{count} repositories with seven branches each")
        print(f"One core: {one.seconds:.0f} s\nTwo cores: {two.seconds:.0f} s")
        print(f"Ratio: {two.seconds / one.seconds:.2f}\nThe parent: {two.megabytes:.0f} MB")
        print(f"The report: {(folder / 'class.html').stat().st_size / 10**6:.1f} MB")
        for size in (count, 10 * count):
            run = grade(folder, links[:size], cores, "--challenge=2")
            print(f"The parent, for challenge 2 of {size}: {run.megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
