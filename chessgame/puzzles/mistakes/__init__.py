"""Puzzles from the club’s games."""
