"""Grades the seven challenges by playing a student's React app through its page.

Start at grading.py. Each layer uses the ones below it:

    challenges/   one module for each challenge, with faults.py, exploring.py and sizing.py
    game.py       plays moves, and describes each as a `Turn`
    tab.py        opens the app, clicks and types
    view.py       reads the board, the controls and the text from the page's elements
"""
