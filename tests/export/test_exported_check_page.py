"""The tests of Check your code that run under each server, as they are, against the export."""

from e2e.test_check_page_served import *  # noqa: F403
