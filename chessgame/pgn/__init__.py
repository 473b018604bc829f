"""Chess games in and out as PGN."""
