"""`make test-check-page` runs these. Each check starts a Python in the browser, which is slow."""

from e2e.conftest import development, production, served  # noqa: F401
