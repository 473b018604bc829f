"""Finding sets and homework."""

from datetime import timedelta

from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import Club, User
from club.base.refusals import Forbidden, NotFound

from .. import access
from ..models import Homework, Puzzle, PuzzleSet

# Late homework can always be done, but it stays on a pupil's home page only so long.
GRACE = timedelta(days=14)


def sets_of(user: User) -> QuerySet[PuzzleSet]:
    """Newest first, each with its `size`."""
    sets = access.readable_sets(user).annotate(size=Count("items"))
    return sets.select_related("owner").order_by("-created_at", "id")


def set_to_read(user: User, set_id: str, *, lock: bool = False) -> PuzzleSet:
    sets = PuzzleSet.objects.select_for_update() if lock else PuzzleSet.objects.all()
    found = sets.filter(pk=set_id).first() if set_id.isalnum() else None
    if found is None:
        raise NotFound(_("There is no set with this id. It may have been deleted."))
    may_read = permissions.may_teach(user) and access.readable_sets(user).filter(pk=set_id).exists()
    permissions.require(may_read, _("This set is another teacher’s."))
    return found


def set_to_change(user: User, set_id: str, *, lock: bool = False) -> PuzzleSet:
    found = set_to_read(user, set_id, lock=lock)
    permissions.require(found.owner_id == user.pk, _("Only its owner can change a set."))
    return found


def puzzles_in(puzzle_set: PuzzleSet) -> list[Puzzle]:
    return [item.puzzle for item in puzzle_set.items.select_related("puzzle")]


def all_homework() -> QuerySet[Homework]:
    return Homework.objects.select_related("puzzle_set", "school_class")


def find_homework(user: User, homework_id: str) -> tuple[Homework, bool]:
    """And whether the user runs its class. If not, they are its pupil."""
    found = all_homework().filter(pk=homework_id).first() if homework_id.isalnum() else None
    if found is None:
        raise NotFound(_("There is no homework with this id. It may have been withdrawn."))
    if permissions.may_run_class(user, found.school_class):
        return found, True
    if not found.school_class.pupils.filter(pk=user.pk).exists():
        raise Forbidden(_("This homework is for another class."))
    return found, False


def homework_run_by(user: User, homework_id: str) -> Homework:
    homework, runs = find_homework(user, homework_id)
    permissions.require(runs, _("Only the class’s teachers and organisers can do that."))
    return homework


def current_for(pupil: User) -> QuerySet[Homework]:
    given = Homework.objects.given_to(pupil).select_related("puzzle_set")
    return given.filter(due__gte=Club.get().today() - GRACE)
