"""The page Check your code, which runs `grade` and `check` in the visitor's browser.

files.py    builds all that the page downloads
route.py    hands those files out from a server; an export simply holds them
scripts/    the editor, the verdicts, and the worker that the checks run in
inside/     the Python in that worker, which calls the same checks as the command
"""
