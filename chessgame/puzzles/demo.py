"""Homework that the demo's class is part of the way through. It is really done, move by move."""

import random
from datetime import timedelta
from itertools import cycle

from club.accounts.models import Club, User
from club.classes.selectors import classes_run_by

from ..engine import StandardChessGame
from ..first_steps import progress
from ..first_steps.path import STEPS
from ..tactics.finding import mating_moves
from .homework import giving, selectors, sets
from .models import Puzzle
from .solving import attempts

HABITS = ("solves", "slips", "solves", "asks", "solves", "solves", "fails")


def add_homework(teacher: User) -> None:
    habits, school_class = cycle(HABITS), classes_run_by(teacher).get()
    forks = sets.create(teacher, theme="fork", for_class=school_class.id, size=6)
    giving.give(teacher, forks.id, school_class.id, Club.get().today() + timedelta(days=3))
    for number, pupil in enumerate(school_class.pupils.all()):
        for puzzle in selectors.puzzles_in(forks)[: 6 - number * 3 // 2]:
            _try(pupil, puzzle, next(habits))
        for step in list(STEPS.values())[: 9 * number]:
            progress.try_moves(pupil, step, step.way.split())


def _try(pupil: User, puzzle: Puzzle, habit: str) -> None:
    right, game = puzzle.lines[0][::2], StandardChessGame.from_fen(puzzle.fen)
    if habit in ("slips", "fails"):
        wrong = {move.uci for move in game.legal_moves()} - {right[0], *mating_moves(game)}
        attempts.try_moves(pupil, puzzle, [random.choice(list(wrong))])
    if habit == "asks":
        attempts.hint(pupil, puzzle, [])
    if habit != "fails":
        attempts.try_moves(pupil, puzzle, right)
