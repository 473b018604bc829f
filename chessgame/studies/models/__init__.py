from .lesson import Answer, Asking, Lesson
from .study import LONGEST_NAME, SIDES, Chapter, Study

__all__ = ["LONGEST_NAME", "SIDES", "Answer", "Asking", "Chapter", "Lesson", "Study"]
