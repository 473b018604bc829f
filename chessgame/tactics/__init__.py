"""What makes a position a puzzle, and which kind it is. Nothing here needs Django."""
