"""The moves that were played from a position here, counted as each game ends."""
