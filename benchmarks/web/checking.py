"""Check your code: what it downloads, and its time beside the command's on the same app."""

import json
import subprocess
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from support.apps import app_files, write_app
from support.browser import launch
from support.check_page import CheckPage
from support.exports import BASE, export, file_server
from support.game_page import GamePage
from support.servers import TICTACTOE

RUNS = 3


def report(folder: Path) -> None:
    export(folder)
    app = write_app(folder / "app", app_files())
    listing = json.loads((folder / BASE.strip("/") / "check/files.json").read_text())["files"]
    with file_server(folder) as site, sync_playwright() as playwright:
        chromium = launch(playwright).new_context()
        GamePage(chromium.new_page()).open(site.url).page.close()
        for visit in ("first", "second"):
            site.sent.clear()
            (page := chromium.new_page()).goto(f"{site.url}check/")
            check = CheckPage(page).wait_until_ready()
            sent = sum(size for _, size in site.sent)
            print(f"Downloaded after the game, {visit} visit: {sent / 1e6:.2f} MB", flush=True)
            if visit == "first":
                assert any(listing["page"]["url"] in path for path, _ in site.sent)
                page.close()

        on_page, by_command = [], []
        for _ in range(RUNS):
            page.reload()
            check = CheckPage(page).paste(app_files()["App.js"]).wait_until_ready()
            page.wait_for_timeout(5000)  # the game's own Python starts meanwhile
            start = time.monotonic()
            assert check.check() == "7 met."
            on_page.append(time.monotonic() - start)
            page.wait_for_timeout(5000)  # and so does that of the next check
            start = time.monotonic()
            subprocess.run([*TICTACTOE, "grade", app], check=True, capture_output=True)
            by_command.append(time.monotonic() - start)
    page_time, command_time = median(on_page), median(by_command)
    print(f"A complete app with plain minimax: the command {command_time:.1f} s")
    print(f"The page: {page_time:.1f} s, {page_time / command_time:.2f} times")
