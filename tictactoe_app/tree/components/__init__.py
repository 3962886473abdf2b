"""Draws the Game tree page."""
