"""Records a real run of `minimax` or `alpha_beta`, as a tree of calls."""
