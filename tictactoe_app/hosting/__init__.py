"""How the game reaches a browser: from a server, or as an export that needs none."""
