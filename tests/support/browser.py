"""Finds Chromium. Run as a module, it exits with 1 if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tictactoe_app.checker.sandbox.browser import PROGRAMS

# The shell would run a sandboxed frame in its page's own process.
AS_ON_A_DESKTOP = ["--site-per-process", "--enable-features=IsolateSandboxedIframes"]


def find_chromium(playwright):
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, PROGRAMS)]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright):
    path = find_chromium(playwright)
    if path is None:
        raise RuntimeError("No Chromium found: run `make browser`, or set CHROMIUM to its path.")
    return playwright.chromium.launch(executable_path=path, args=AS_ON_A_DESKTOP)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(find_chromium(playwright) is None)
