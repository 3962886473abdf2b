"""Checks a student's functions by calling them. docs/your-player.md says which, and for what."""
