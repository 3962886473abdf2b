"""Browsers that keep nothing for the site."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.game_page import GamePage

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
FULL = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }'
GAME = "v1/3x3/a1,b2/at2/X/minimax"


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_every_page_works_without_storage(visit, served, storage):
    page = visit("about:blank", is_game=False)
    page.add_init_script(storage)
    game = GamePage(page).open(served.url)
    game.play((1, 1))
    for name in ("Game tree", "Board sizes"):
        page.get_by_role("link", name=name).click()
        way_back = page.get_by_role("link", name="Back to the game")
        expect(way_back).to_have_attribute("href", f"{urlsplit(served.url).path}#{GAME}")
        way_back.click()
        game.ready().expect_board("X--/-O-/---")
