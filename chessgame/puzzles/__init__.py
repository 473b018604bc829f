"""Puzzles, practice and homework."""
