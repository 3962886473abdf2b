"""The exported game on a plain file server, beside a page that only starts Pyodide."""

import gzip
import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from support.browser import launch
from support.exports import BASE, export, file_server
from support.game_page import GamePage
from tictactoe_app.pyodide import find_pyodide

from .page import TIME_CLICK, click_time

VISITS = 7  # each in a new browser profile
LOOK_MS = (0, 1000)  # from a playable board to the first click
REPLY = '[aria-label*=": O"]'

PYODIDE_ALONE = """<script type="module">
    import {loadPyodide} from "./pyodide.mjs";
    (await loadPyodide()).runPython("1");
    document.body.innerHTML = '<button aria-label="Row 1, column 1: empty"></button>';
</script>"""
NOTE_WHEN_PLAYABLE = """window.playable = new Promise(resolve => {
    const observer = new MutationObserver(() => {
        if (!document.querySelector('[aria-label^="Row 1, column 1:"]:enabled')) return;
        resolve(performance.now());
        observer.disconnect();
    });
    observer.observe(document, {subtree: true, attributes: true, childList: true});
})"""


def first_visit(browser: Browser, url: str, look_ms: int | None = None) -> tuple[float, float]:
    """Milliseconds to a playable board, and from a click after `look_ms` to the reply."""
    with browser.new_page() as page:
        page.add_init_script(NOTE_WHEN_PLAYABLE)
        page.goto(url, wait_until="commit")
        start = page.evaluate("playable")
        if look_ms is None:
            return start, 0
        page.wait_for_timeout(look_ms)
        return start, page.evaluate(TIME_CLICK, [(3, 3), REPLY])


def report(folder: Path) -> None:
    export(folder)
    shutil.copytree(find_pyodide(print), folder / "alone")
    (folder / "alone" / "index.html").write_text(PYODIDE_ALONE)

    def transferred() -> str:
        files = [folder / path.lstrip("/") for path, _ in site.sent]
        site.sent.clear()
        bodies = ((file / "index.html" if file.is_dir() else file).read_bytes() for file in files)
        return f"{sum(len(gzip.compress(body)) for body in bodies) / 1e6:.2f} MB"

    with file_server(folder) as site, sync_playwright() as playwright:
        browser, alone = launch(playwright), site.url.replace(BASE, "/alone/")
        print(f"Chromium {browser.version}")
        first_visit(browser, alone)
        print(f"Transferred, gzipped, Pyodide alone: {transferred()}")
        with browser.new_context() as profile:
            for visit in ("first", "second"):
                GamePage(profile.new_page()).open(site.url).page.close()
                print(f"Transferred, gzipped, {visit} visit: {transferred()}", flush=True)

        baseline, visits = [], {look: [] for look in LOOK_MS}
        for _ in range(VISITS):
            baseline.append(first_visit(browser, alone)[0])
            for look, times in visits.items():
                times.append(first_visit(browser, site.url, look))
        start = median(start for times in visits.values() for start, _ in times)
        print(f"Pyodide alone: {median(baseline):.0f} ms")
        print(f"Playable board: {start:.0f} ms, {start / median(baseline):.2f} times")
        for look, times in visits.items():
            reply = median(reply for _, reply in times)
            print(f"First click to the computer's mark, {look} ms after that: {reply:.0f} ms")
        print(f"Later clicks: {click_time(browser, site.url, (1, 1), awaited=REPLY):.0f} ms")
