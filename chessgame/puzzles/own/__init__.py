"""The puzzles that teachers make."""
