"""Sets of puzzles, and what a class makes of them."""
