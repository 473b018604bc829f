"""A short path through the rules, for a child who hardly reads."""
