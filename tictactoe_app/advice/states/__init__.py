"""The states of Show values, Hint and the review."""
