"""The tests of Check your code that run under each server, as they are, against the export."""

from check_page.test_served import *  # noqa: F403
