#!/bin/sh
# Makes .venv, unless a usable one is there: with $PYTHON if that is set, else with one that will do.
set -eu

has() {
    "$1" -c "import sys, $2; sys.exit(sys.version_info < (3, 11))" 2>/dev/null
}

fail() {
    echo "$1" >&2
    exit 1
}

make_with() {
    has "$1" sys || return 0
    if has "$1" ensurepip; then
        exec "$1" -m venv --clear .venv
    fi
    lacks_venv=$1
}

if has .venv/bin/python sys; then
    # One that uv made has no pip yet.
    if has .venv/bin/python pip || .venv/bin/python -m ensurepip >/dev/null 2>&1; then
        exit 0
    fi
fi
lacks_venv=
if [ -n "${PYTHON:-}" ]; then
    make_with "$PYTHON"
else
    # A Mac's own python3 is 3.9, and may come before a newer one on the PATH.
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        make_with "$name"
    done
fi
[ -z "$lacks_venv" ] || fail "$lacks_venv cannot make a virtual environment: install python3-venv."
fail "Python 3.11 or later is needed${PYTHON:+, which $PYTHON is not}. Get it from python.org, or name yours: make PYTHON=/path/to/python3"
