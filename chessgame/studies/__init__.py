"""Studies: chapters of annotated moves, and the lessons in which a class follows one."""
