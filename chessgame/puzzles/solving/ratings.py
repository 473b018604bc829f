"""A first attempt is a game between the solver and the puzzle."""

from openskill.models import PlackettLuce

from ..models import Attempt, Puzzle, Solver, Source, Tag

# With this beta, settled ratings 400 apart give odds of about ten to one, as Lichess's do.
MODEL = PlackettLuce(beta=100, tau=10)
LOWEST, HIGHEST = 100, 4000


def is_rated(attempt: Attempt) -> bool:
    """Not after a hint, nor for a teacher who made the puzzle or tries a pupil's mistake."""
    is_own = attempt.puzzle.owner_id == attempt.user_id
    is_fair = {Source.OWN: not is_own, Source.CLUB: is_own}.get(Source(attempt.puzzle.source), True)
    return attempt.number == 1 and not attempt.hinted and is_fair


def rate(solver: Solver, attempt: Attempt) -> None:
    """Under the locks of the solver and of the attempt's puzzle."""
    puzzle, before = attempt.puzzle, round(solver.rating)
    sides = [[MODEL.rating(each.rating, each.deviation)] for each in (solver, puzzle)]
    (person,), (problem,) = MODEL.rate(sides, ranks=[1.0, 0.0] if attempt.missed else [0.0, 1.0])
    solver.rating, solver.deviation = _bounded(person.mu), person.sigma
    solver.save()
    puzzle.rating, puzzle.deviation = round(_bounded(problem.mu)), round(problem.sigma)
    Puzzle.objects.filter(pk=puzzle.pk).update(rating=puzzle.rating, deviation=puzzle.deviation)
    Tag.objects.filter(puzzle=puzzle).update(rating=puzzle.rating)
    attempt.rating = round(solver.rating)
    attempt.rating_change = attempt.rating - before


def _bounded(rating: float) -> float:
    return max(LOWEST, min(HIGHEST, rating))
