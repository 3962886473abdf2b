"""The Game tree page: its state, and what it shows."""
