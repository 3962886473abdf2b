"""Where the package's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# What the site is built from. A wheel has it inside the package, and a checkout beside it.
SITE_SOURCES = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent
