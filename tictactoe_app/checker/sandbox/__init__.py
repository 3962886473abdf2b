"""Runs a student's code in a browser's sandbox, within limits on time and memory.

protocol.py       the interface through which every check reaches the code
js/               the frames and workers: sandbox.js is outside them, and the rest inside
python/           loads and calls a Python file, on Pyodide or in a trusted process
scripts.py        builds the files that the sandbox is made of
browser_host.py   the command's host, in the headless browser of browser.py
trusted/          a process with the user's own rights, for `--trust`
"""
