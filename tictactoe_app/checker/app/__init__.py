"""Grades the seven challenges by playing a student's React app through its page."""
