"""Checks a student's functions by signature them. docs/your-player.md says which, and for what."""
