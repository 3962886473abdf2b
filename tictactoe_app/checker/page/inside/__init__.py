"""What runs under Pyodide, in the sandbox of the page Check your code."""
