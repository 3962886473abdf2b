"""What the Game tree page shows of a recording."""
