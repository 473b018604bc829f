"""The job that looks for a second solution to a teacher's puzzle."""

from club.jobs.turns import Turn

from ...review.reviewer import may_use_uci
from ...tactics.mistakes import second_solutions
from ..models import Puzzle


def check(turn: Turn) -> None:
    if puzzle := Puzzle.objects.filter(pk=int(turn.job.key)).first():
        use_uci = may_use_uci(turn)
        found = turn.compute(second_solutions, puzzle.fen, puzzle.lines[0], use_uci)
        with turn.piece():
            Puzzle.objects.filter(pk=puzzle.pk).update(second_solutions=found)
