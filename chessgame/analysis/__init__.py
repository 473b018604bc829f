"""The analysis board: what may move in a position, and what an engine makes of it."""
