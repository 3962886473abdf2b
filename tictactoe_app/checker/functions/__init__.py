"""Checks a student's functions by calling them. docs/your-player.md is the manual.

Start at report.py, which does these in order:

    1. Find the functions   choice.py, names.py, player.py, helpers.py
    2. Learn how to call    signatures.py, formats.py and trial.py; unusable.py if nothing works
    3. Call them            code.py, on the positions of exam.py
    4. Judge the answers    verdicts.py, tally.py, misreading.py
    5. Explain the result   challenges.py, causes.py
"""
