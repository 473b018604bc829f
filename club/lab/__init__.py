"""Games between bots with no server. Its worker processes load no Django."""
