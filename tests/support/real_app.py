"""A test app as its student runs it: built by Bun, in Chromium, with none of the grader."""

import re
import shutil
import subprocess

from tictactoe_app.bun import find_bun, install_packages
from tictactoe_app.checker.sandbox.scripts import SOURCES

from .apps import write_app

SANDBOX_ENTRY = """
import { createRoot } from "react-dom/client";
import App from "./App";
createRoot(document.getElementById("root")).render(<App />);
"""
PAGE = """<!doctype html><meta charset="utf-8"><script defer src="out/app.js"></script>
<style>.square { width: 40px; height: 40px; vertical-align: top; border: 1px solid }</style>
<div id="app"></div><div id="root"></div>"""
READ_BOARD = """squares => {
    const rows = Map.groupBy(squares, square => square.getBoundingClientRect().top);
    const picture = square => square.querySelector("img")?.getAttribute("src") ?? "";
    const mark = square => square.textContent.trim()
        || (picture(square).includes("cross") ? "X" : picture(square) ? "O" : "-");
    return [...rows.values()].map(row => row.map(mark).join(""));
}"""


def build_app(folder, files, mode="development"):
    """Returns the address of the app's page."""
    write_app(folder, {**files, "sandbox.jsx": SANDBOX_ENTRY, "page.html": PAGE})
    for name in ("package.json", "bun.lock"):
        shutil.copy(SOURCES / "react-19" / name, folder)
    install_packages(folder)
    entry = next(
        (each for each in ("src/main.tsx", "src/index.js") if each in files), "sandbox.jsx"
    )
    options = [f'--define=process.env.NODE_ENV="{mode}"', "--define=import.meta.env={}"]
    options += [
        "--format=iife",
        "--external=web-vitals",
        "--outdir=out",
        "--entry-naming=app.[ext]",
    ]
    options += ["--production"] * (mode == "production")
    subprocess.run([find_bun(), "build", entry, *options], cwd=folder, check=True, stdout=-1)
    return (folder / "page.html").as_uri()


def board_on(page):
    return tuple(page.locator(".square").evaluate_all(READ_BOARD))


def follow(page, address, step):
    """Does what one step of a report says, and returns the board once the page is at rest."""
    if step == "Open the app.":
        page.clock.install()
        page.goto(address)
        page.locator(".square").first.wait_for()
    elif place := re.fullmatch(r"Click row (\d+), column (\d+)\.", step):
        square = (int(place[1]) - 1) * len(board_on(page)[0]) + int(place[2]) - 1
        page.locator(".square").nth(square).click()
    elif press := re.fullmatch(r'Press "(.+)" beside "(.+)"\.', step):
        page.locator(f'span:has-text("{press[2]}") ~ button:text-is("{press[1]}")').first.click()
    elif press := re.fullmatch(r'Press "(.+)"\.', step):
        page.get_by_role("button", name=press[1], exact=True).click()
    else:
        label, number = re.fullmatch(r'Set "(.+)" to (\d+)\.', step).groups()
        page.locator("input").nth(0 if label == "Rows" else 1).fill(number)
    for _ in range(2):  # an effect may set its timer only after the first
        page.clock.run_for(1000)
    return board_on(page)
