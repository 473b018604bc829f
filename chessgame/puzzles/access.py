"""Who may see which puzzles, sets and records."""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden, NotFound
from club.classes.selectors import classes_run_by

from .models import SHARED, Attempt, Card, Homework, Item, Mistake, Puzzle, PuzzleSet, Source

LARGEST_ID = 2**63 - 1


def require_teacher(user: User) -> None:
    detail = _("Only teachers and organisers make puzzles and sets.")
    permissions.require(permissions.may_teach(user), detail)


def pupils_of(user: User) -> QuerySet[User]:
    """Of the classes that they run, while those are not archived."""
    return User.objects.filter(classes__in=classes_run_by(user).filter(archived_at=None))


def solver_called(user: User, name: str) -> User:
    """Whose record the user asks for: their own, or a pupil's."""
    solver = User.objects.named(name) if name else user
    if solver != user and (solver is None or not pupils_of(user).filter(pk=solver.pk).exists()):
        raise Forbidden(_("Only a person and their teachers see that person’s puzzles."))
    return solver


def readable_sets(user: User) -> QuerySet[PuzzleSet]:
    """A class's teachers share what it was given."""
    given = PuzzleSet.objects.filter(given__school_class__in=classes_run_by(user))
    return PuzzleSet.objects.filter(Q(owner=user) | Q(pk__in=given.values("pk")))


def visible(user: User, source: str) -> QuerySet[Puzzle]:
    puzzles = Puzzle.objects.filter(source=source)
    if source in SHARED:
        return puzzles
    if source == Source.CLUB:
        return puzzles.filter(Q(owner=user) | Q(owner__in=pupils_of(user).values("pk")))
    given = Item.objects.filter(puzzle_set__given__school_class__pupils=user)
    shared = Item.objects.filter(puzzle_set__in=readable_sets(user))
    # What they got wrong comes back even if the homework is withdrawn.
    missed = Card.objects.filter(user=user)
    within = Q(owner=user)
    for rows in (given, shared, missed):
        within |= Q(pk__in=rows.values("puzzle"))
    return puzzles.filter(within)


def find_puzzle(user: User, puzzle_id: int) -> Puzzle:
    puzzles = Puzzle.objects.select_related("mistake", "owner")
    puzzle = puzzles.filter(pk=puzzle_id).first() if puzzle_id <= LARGEST_ID else None
    if puzzle is None:
        raise no_such_puzzle()
    if puzzle.source in SHARED or visible(user, puzzle.source).filter(pk=puzzle.pk).exists():
        return puzzle
    if puzzle.source == Source.CLUB:
        raise Forbidden(_("Only a person and their teachers see that person’s mistakes."))
    raise Forbidden(_("This puzzle is a teacher’s, and has not been given to your class."))


def no_such_puzzle() -> NotFound:
    return NotFound(_("There is no puzzle with this id. It may have been deleted."))


def knows_answer(user: User, puzzle: Puzzle) -> bool:
    """Having solved it, or given up, since it was last asked of them."""
    attempts = Attempt.objects.filter(user=user, puzzle=puzzle)
    last = attempts.filter(Q(solved_at__isnull=False) | Q(gave_up=True)).last()
    return bool(last and last.decided_at and not is_asked_again(user, puzzle, last.decided_at))


def is_asked_again(user: User, puzzle: Puzzle, since: datetime) -> bool:
    """Their class has been given it, or they have made the same mistake in another game."""
    if puzzle.source == Source.CLUB and Mistake.objects.filter(puzzle=puzzle, played_at__gt=since):
        return True
    return Homework.objects.filter(given_at__gt=since).asking(user, puzzle).exists()


def require_answer(user: User, puzzle: Puzzle) -> None:
    """A teacher needs the answers in order to choose, but not those to their own mistakes."""
    is_own_mistake = puzzle.source == Source.CLUB and puzzle.owner_id == user.pk
    may_see = knows_answer(user, puzzle) or (permissions.may_teach(user) and not is_own_mistake)
    permissions.require(may_see, _("Solve the puzzle, or give up, to see its answer."))
