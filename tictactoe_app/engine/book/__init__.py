"""The opening book: how to play the result that is proven for each empty board.

docs/engine.md explains what it promises. `solve` and `analyse` never read it.
"""
