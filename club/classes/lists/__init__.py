"""Class lists: a file gives a table, its layout a reading, and the club's accounts a plan."""
