"""Runs a student's code, within limits on time and memory."""
