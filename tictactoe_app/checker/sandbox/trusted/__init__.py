"""Runs a Python file in a process with the user's own rights, for `--trust`."""
