"""Every connection is an open file, and a Mac allows a program only 256 unless it asks for more."""

import sys
from contextlib import suppress

PLENTY = 65_536
MAC_MOST = 10_240  # older Macs refuse more, whatever they say their limit is


def allow_many() -> int:
    """Raises this process's limit of open files as far as it may, and returns the limit."""
    if sys.platform == "win32":
        return PLENTY  # sockets have no such limit there

    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return PLENTY
    most = PLENTY if hard == resource.RLIM_INFINITY else min(hard, PLENTY)
    for wanted in (most, min(most, MAC_MOST)):
        if wanted > soft:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft
