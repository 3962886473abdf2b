"""What one visitor feels: the time from a click to the DOM, and the first load."""

import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from support.browser import launch
from support.game_page import GamePage
from support.long_games import quiet_19x19
from support.servers import reflex_run, tictactoe_serve

CLICKS = 60

# Clicks, and measures in the page until the square or the board has changed as wanted.
TIME_CLICK = """([place, awaited]) => new Promise(resolve => {
    const square = document.querySelector(`[aria-label^="Row ${place[0]}, column ${place[1]}:"]`);
    const before = square.ariaLabel;
    const isDone = () => awaited ? document.querySelector(awaited) : square.ariaLabel !== before;
    const observer = new MutationObserver(() => {
        if (!isDone()) return;
        resolve(performance.now() - start);
        observer.disconnect();
    });
    observer.observe(document.body, {subtree: true, attributes: true, childList: true});
    const start = performance.now();
    square.click();
})"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
LAYOUT_SHIFT = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


def click_time(browser: Browser, url: str, place: tuple[int, int], awaited: str = "") -> float:
    """The median in milliseconds. Undo restores the position after each click, if there is one."""
    game, times = GamePage(browser.new_page()).open(url), []
    undo = game.page.locator("button.undo")
    for _ in range(CLICKS):
        game.page.evaluate(TWO_FRAMES)
        times.append(game.page.evaluate(TIME_CLICK, [place, awaited]))
        if undo.count():
            undo.click()
            game.expect_name(place, ": empty")
    game.page.close()
    return median(times)


def first_load(browser: Browser, url: str) -> str:
    page, sizes = browser.new_page(), []
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.send("Network.enable")
    GamePage(page).open(url)
    page.wait_for_load_state("networkidle")
    shift = page.evaluate(LAYOUT_SHIFT)
    page.close()
    return f"{sum(sizes) / 1024:.0f} KiB transferred, layout shift {shift:.4f}"


def report(folder: Path) -> None:
    (bare_folder := folder / "bare").mkdir()
    shutil.copy(Path(__file__).with_name("bare.py"), bare_folder)
    bare_server = reflex_run(bare_folder, production=True, env={"REFLEX_APP_MODULE_IMPORT": "bare"})
    with bare_server as bare, tictactoe_serve(folder) as game, sync_playwright() as playwright:
        browser = launch(playwright)
        long_game = f"{game.url}#{quiet_19x19(300)}"
        print(f"Chromium {browser.version}")
        print(f"First load, bare page: {first_load(browser, bare.url)}")
        print(f"First load, game: {first_load(browser, game.url)}")
        print(f"First load, link to 19×19 with 300 steps: {first_load(browser, long_game)}")

        print(f"Click to DOM, bare page: {click_time(browser, bare.url, (1, 1)):.1f} ms")
        reply = click_time(browser, game.url, (1, 1), awaited='[aria-label*=": O"]')
        print(f"Click to the computer's mark, 3×3: {reply:.1f} ms")
        small = click_time(browser, f"{game.url}#v1/3x3/-/at0/X/off", (1, 1))
        large = click_time(browser, long_game, (19, 10))
        print(f"Click to own mark, empty 3×3: {small:.1f} ms")
        print(f"Click to own mark, 19×19 with 300 steps: {large:.1f} ms, {large / small:.1f} times")
