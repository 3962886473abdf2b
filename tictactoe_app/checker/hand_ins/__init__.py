"""Turns what students hand in into sets of files."""
