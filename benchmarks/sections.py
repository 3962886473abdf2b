"""The command line that both benchmarks share."""

import argparse
import os
import platform
from collections.abc import Collection, Iterator


def chosen(
    description: str, sections: Collection[str], parser: argparse.ArgumentParser | None = None
) -> Iterator[str]:
    """The sections named on the command line, or all. Prints the machine, and each heading.

    `parser` has the benchmark's own options, if it takes any.
    """
    parser = argparse.ArgumentParser(description=description, parents=[parser] if parser else [])
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(sections)}; default: all")
    names = parser.parse_intermixed_args().sections or list(sections)
    if unknown := set(names) - set(sections):
        parser.error(f"unknown section: {', '.join(unknown)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names:
        print(f"\n## {name}", flush=True)
        yield name
