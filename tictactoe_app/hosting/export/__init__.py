"""The game with no server: `site_files.py` writes it, and `inside/` runs in the browser."""
