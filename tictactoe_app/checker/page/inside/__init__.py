"""What runs under Pyodide, in a worker of the page Check your code."""
