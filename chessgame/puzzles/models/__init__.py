from .homework import LONGEST_NAME, Homework, Item, OwnItem, PuzzleSet
from .puzzle import LONGEST_PROMPT, SHARED, Backlog, Mistake, Puzzle, Source, Tag
from .solver import Attempt, Card, Result, Solver

__all__ = [
    "LONGEST_NAME",
    "LONGEST_PROMPT",
    "SHARED",
    "Attempt",
    "Backlog",
    "Card",
    "Homework",
    "Item",
    "Mistake",
    "OwnItem",
    "Puzzle",
    "PuzzleSet",
    "Result",
    "Solver",
    "Source",
    "Tag",
]
