"""Finding classes, their people and their games."""

from collections.abc import Collection

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.base.phrases import and_list
from club.base.refusals import Invalid, NotFound
from club.games.models import Game, Status

from .models import SchoolClass


def find_class(id_or_name: str, *, lock: bool = False) -> SchoolClass:
    """By its id, or else by the name of one that is not archived."""
    classes = SchoolClass.objects.all()
    if lock:
        # A game that ends shares the lock on its class's key, while the holder may wait for it.
        classes = classes.select_for_update(no_key=True)
    found = classes.filter(pk=id_or_name).first() if id_or_name.isalnum() else None
    found = found or classes.filter(folded_name=fold(id_or_name), archived_at=None).first()
    if found is None:
        raise NotFound(_("There is no class with this id or name."))
    return found


def class_run_by(user: User, id_or_name: str, *, lock: bool = False) -> SchoolClass:
    school_class = find_class(id_or_name, lock=lock)
    detail = _("Only the class’s teachers and organisers can do that.")
    permissions.require(permissions.may_run_class(user, school_class), detail)
    return school_class


def classes_run_by(user: User) -> QuerySet[SchoolClass]:
    """Archived ones too."""
    if permissions.may_run_club(user):
        return SchoolClass.objects.all()
    return SchoolClass.objects.filter(teachers=user)


def classes_of(user: User) -> QuerySet[SchoolClass]:
    """Those that the user is in, or runs."""
    within = Q(pk__in=classes_run_by(user).values("pk")) | Q(pk__in=user.classes.values("pk"))
    return SchoolClass.objects.filter(within)


def enabled_pupils(school_class: SchoolClass) -> QuerySet[User]:
    return school_class.pupils.filter(permissions.enabled())


def require_teacher(user: User) -> None:
    detail = _("Only teachers and organisers have classes.")
    permissions.require(permissions.may_teach(user), detail)


def overview(user: User) -> list[SchoolClass]:
    """The classes that the user runs, each with its teachers and its `size`."""
    require_teacher(user)
    classes = classes_run_by(user).annotate(size=Count("pupils")).prefetch_related("teachers")
    return list(classes.order_by("folded_name", "-created_at"))


def by_name(people: QuerySet[User]) -> list[User]:
    """In the order of the names that a teacher reads."""
    return sorted(people, key=lambda person: fold(person.full_name or person.username))


def people_called(names: Collection[str], field: str) -> list[User]:
    if not names:
        raise Invalid.field(field, _("Choose at least one person."))
    wanted = {fold(name): name for name in names}
    found = by_name(permissions.people().filter(folded_name__in=wanted))
    if unknown := sorted(wanted.keys() - {person.folded_name for person in found}):
        named = {"name": and_list(wanted[name] for name in unknown[:5])}
        raise Invalid.field(field, _("Nobody here is called %(name)s.") % named)
    return found


def paired_games(school_class: SchoolClass) -> QuerySet[Game]:
    """Those that "Pair everyone" started, newest first."""
    return Game.objects.filter(school_class=school_class, tournament=None)


def paired_games_in_play(school_class: SchoolClass) -> QuerySet[Game]:
    return paired_games(school_class).filter(status=Status.PLAYING)
