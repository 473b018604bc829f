"""A live lesson: a teacher presents a study, and asks the class."""
