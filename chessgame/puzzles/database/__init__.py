"""Puzzles from the Lichess database, and the starter set, which is written as that is."""
