"""Times `tictactoe grade` on a complete app, beside Playwright making the same clicks."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from support.apps import answers, app_files, graded_with_causes, write_app
from support.browser import launch
from support.real_app import board_on, build_app
from tictactoe_app.checker.sandbox.browser_host import BrowserHost


def requests_of(files: dict[str, str]) -> list[dict]:
    """Returns what the grader asks of the page."""
    requests = []
    with BrowserHost() as host:
        send = host.send
        host.send = lambda request: (requests.append(request), send(request | {"ahead": []}))
        assert answers(graded_with_causes(host, files)) == "+" * 7
    return [request for request in requests if request["command"] != "load_app"]


def repeat(page: Page, address: str, request: dict) -> None:
    """Reads the board, and makes the step."""
    if request["size"]:
        assert [len(row) for row in board_on(page)] == request["size"], "the two are out of step"
    if request["command"] == "open":
        page.goto(address)
    else:
        # The grader counts the body and the root too.
        element = page.locator("#root *").nth(request["element"] - 2)
        if request["command"] == "click":
            element.click()
        else:
            element.fill(request["text"])


def main() -> None:
    files = app_files("tutorial")
    requests = requests_of(files)
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        app = write_app(Path(name, "graded"), files)
        start = time.perf_counter()
        command = [sys.executable, "-m", "tictactoe_app.cli", "grade", app]
        subprocess.run(command, check=True, capture_output=True)
        by_grader = time.perf_counter() - start

        address = build_app(Path(name, "built"), files, mode="production")
        page = launch(playwright).new_page()
        start = time.perf_counter()
        for request in requests:
            repeat(page, address, request)
        by_playwright = time.perf_counter() - start
    print(f"{len(requests):,} steps in a complete app with plain minimax")
    print(f"tictactoe grade: {by_grader:.1f} s\nPlaywright: {by_playwright:.1f} s")
    print(f"{by_playwright / by_grader:.1f} times as fast")


if __name__ == "__main__":
    main()
