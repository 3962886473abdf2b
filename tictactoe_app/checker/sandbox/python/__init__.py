"""Loads a student's Python file and calls its functions, wherever there is a Python."""
