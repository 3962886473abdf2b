"""Speed, strength and memory. docs/benchmarks.md has the method and the figures."""
