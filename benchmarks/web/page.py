"""What one visitor feels: the time from a click to the DOM, and the first load."""

import shutil
import time
from itertools import count
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from support.browser import launch
from support.game_page import IS_ANSWERED, LAYOUT_SHIFT, GamePage
from support.long_games import quiet_19x19
from support.servers import reflex_run, tictactoe_serve
from tictactoe_app.ai import find_best_move
from tictactoe_app.game import Size
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match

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
LAG_MS = 150
ADD_LAG = """lag => {
    const {send} = WebSocket.prototype;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), lag) };
}"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def click_time(
    browser: Browser, url: str, place: tuple[int, int], awaited: str = "", lag: int = 0
) -> float:
    """The median in milliseconds. Undo restores the position after each click, if there is one."""
    game, times = GamePage(browser.new_page()).open(url), []
    if lag:
        game.page.evaluate(ADD_LAG, lag)
    undo = game.page.locator("button.undo")
    for _ in range(CLICKS):
        game.page.evaluate(TWO_FRAMES)
        address = game.page.url
        times.append(game.page.evaluate(TIME_CLICK, [place, awaited]))
        if undo.count():
            game.page.wait_for_function(IS_ANSWERED, arg=address)
            undo.click()
            game.expect_name(place, ": empty")
    game.page.close()
    return median(times)


def review_time(browser: Browser, url: str) -> str:
    """Of forty moves by Minimax at a small budget, in which most positions stay unproven."""
    for seed in count():
        match = Match(opponent="off").resize(Size(15, 15, 5))
        while match.is_open and match.step_number < 40:
            match = match.move(find_best_move(match.position, nodes=2000, seed=seed))
        if match.step_number == 40:
            break
    game = GamePage(browser.new_page()).open(f"{url}#{write_link(match)}")
    start = time.monotonic()
    game.field("Show values").check()
    verdict = game.page.get_by_text("Game checked")
    verdict.wait_for(timeout=300_000)
    result = f"{time.monotonic() - start:.0f} s. {verdict.inner_text()}"
    game.page.close()
    return result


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

        for name, url, place in [
            ("bare page", bare.url, (1, 1)),
            ("3×3", game.url, (1, 1)),
            ("19×19 with 300 steps", long_game, (19, 10)),
        ]:
            lagged = click_time(browser, url, place, lag=LAG_MS)
            print(f"Click to own mark with {LAG_MS} ms of lag, {name}: {lagged:.1f} ms")
        print(f"Review of 40 moves of Gomoku: {review_time(browser, game.url)}")
