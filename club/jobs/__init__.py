"""One runner for whatever is done later, or grows with the data."""
