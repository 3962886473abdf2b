"""Show values, Hint and the review: their searches, states and components."""
