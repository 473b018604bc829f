"""Choosing a puzzle, trying it, and what follows from that."""
