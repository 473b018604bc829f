"""A computer's review of a game that is over."""
