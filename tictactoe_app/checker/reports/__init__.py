"""Writes a report as text, JSON, a sheet or a feedback file."""
