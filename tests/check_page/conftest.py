"""`make test-check-page` runs these. Each check starts a Python in the browser, which is slow."""

import pytest

from e2e.conftest import development, production, served  # noqa: F401
from support.check_page import CheckPage


@pytest.fixture
def open_page(visit, production):  # noqa: F811
    def open_page(seconds=None, **options):
        def with_seconds(route):
            listing = route.fetch().json()
            listing["limits"]["seconds"] = seconds
            route.fulfill(json=listing)

        page = visit("about:blank", is_game=False, **options)
        if seconds:
            page.route("**/check/files.json", with_seconds)
        page.goto(f"{production.url}check/")
        return CheckPage(page)

    return open_page


@pytest.fixture
def check(open_page):
    return open_page()
