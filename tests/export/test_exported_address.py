"""The browser tests of addresses, reloads and settings, as they are, against the export."""

from e2e.test_address import *  # noqa: F403
from e2e.test_site_data import test_every_page_works_without_storage  # noqa: F401
