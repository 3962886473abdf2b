import signal
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import settings

from tictactoe_app.ai import minimax
from tictactoe_app.thinking import watchdog

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A job in the background ignores Ctrl-C, and so would the commands that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def edit(monkeypatch, tmp_path):
    """Edits a frozen copy of minimax.py, puts its two searches in place, and returns the file."""

    def edit(changes):
        source = (Path(__file__).parent / "data/frozen_minimax.py").read_text()
        for old, new in changes.items():
            assert old in source
            source = source.replace(old, new)
        file = Path(mkdtemp(dir=tmp_path), "minimax.py")
        file.write_text(source, encoding="utf-8")
        edited = {"__name__": minimax.__name__, "__package__": minimax.__package__}
        exec(compile(source, file, "exec"), edited)
        for name in ("minimax", "alpha_beta"):
            monkeypatch.setattr(minimax, name, edited[name])
        return file

    return edit


@pytest.fixture
def watched(monkeypatch):
    """Runs an impatient watchdog over the test."""
    monkeypatch.setattr(watchdog, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(watchdog, "STUCK_SECONDS", 0.1)
    stop = watchdog.watch_this_thread()
    yield
    stop()


@pytest.fixture
def reader(tmp_path_factory):
    from support.hand_ins import Reader

    return Reader(tmp_path_factory.mktemp("scratch"))


@pytest.fixture(scope="module")
def browser():
    # Imported here, so that the tests of game/ and ai/ run without Playwright.
    from playwright.sync_api import sync_playwright

    from support.browser import launch

    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens an address in a new browser profile. Any console error fails the test."""
    from support.game_page import GamePage

    errors, contexts = [], []

    def visit(url, *, may_lose_connection=False, is_game=True, **options):
        def note(message):
            is_network = "WebSocket" in message.text or "net::ERR_CONNECTION_" in message.text
            if message.type == "error" and not (may_lose_connection and is_network):
                errors.append(message.text)

        contexts.append(context := browser.new_context(**options))
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        page = context.new_page()
        page.goto(url)
        return GamePage(page).ready() if is_game else page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
