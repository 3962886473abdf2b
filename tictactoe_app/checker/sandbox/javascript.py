"""The host for JavaScript: the files of js/ with React and a DOM, as one script."""

from pathlib import Path

from tictactoe_app.bun import bundle, find_bun

from .process_host import ProcessHost

SOURCES = Path(__file__).with_name("js")

# React finds these in js/browser.js, so it renders into the app's page and by the app's clock.
_REACTS_GLOBALS = ("window", "document", "setImmediate", "queueMicrotask", "reportError")


def build_host_script() -> Path:
    """Returns the script, which is built on first use. It also runs in a Web Worker."""
    renames = [f"--define={name}=__browser.{name}" for name in _REACTS_GLOBALS]
    return bundle(SOURCES, "host.js", *renames)


def javascript_host() -> ProcessHost:
    """Returns a host that runs the script in Bun."""
    scripts = [str(SOURCES.with_name("stdio.js")), str(build_host_script())]
    return ProcessHost([str(find_bun()), "--no-install", "--no-env-file", *scripts])
