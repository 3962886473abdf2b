"""The searches behind Hint and the review. They run in the pool, so none imports Reflex."""
