"""The Game tree page: its recorder, views, state and components."""
