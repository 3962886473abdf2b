"""What Pyodide runs besides the app. The page's scripts/worker.js calls it."""
