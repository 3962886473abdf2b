"""Finds things on the Game tree page, in a browser."""

import re

from playwright.sync_api import expect


def settled(page):
    expect(page.get_by_role("main")).to_have_attribute("data-waiting", "false", timeout=30_000)
    return page


def row(page, depth):
    return page.get_by_role("group", name=f"Depth {depth}")


def board(page, depth, place):
    return row(page, depth).get_by_role("button", name="Row {}, column {}: ".format(*place))


def choose(page, depth, place):
    board(page, depth, place).click()
    expect(board(page, depth, place)).to_have_attribute("aria-pressed", "true")


def expect_way_back(page, link):
    expect(page.get_by_role("link", name="Back to the game")).to_have_attribute("href", f"/#{link}")


def count_sheets(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))
