"""Giving a set to a class, and taking it back."""

from datetime import date, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Case, When
from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts.models import Club, User
from club.base.refusals import Invalid
from club.base.transactions import writing
from club.classes.selectors import class_run_by
from club.games.pushes import call_away
from club.server import push

from ..models import Card, Homework, OwnItem, Source
from . import selectors

LONGEST = timedelta(days=366)


def give(user: User, set_id: str, class_name: str, due: date) -> Homework:
    """Giving it to the same class again moves its day."""
    with writing():
        puzzle_set = selectors.set_to_read(user, set_id, lock=True)
        school_class, today = class_run_by(user, class_name), Club.get().today()
        if school_class.is_archived:
            raise Invalid.field("class", _("This class is archived."))
        if not today <= due <= today + LONGEST:
            raise Invalid.field("due", _("Choose a day from today up to a year ahead."))
        if not (puzzle_set.own_mistakes or puzzle_set.items.exists()):
            raise Invalid.field("set", _("This set has no puzzles yet."))
        homework, _is_new = Homework.objects.update_or_create(
            puzzle_set=puzzle_set,
            school_class=school_class,
            defaults={"due": due},
            create_defaults={"due": due, "given_at": timezone.now()},
        )
        for pupil in school_class.pupils.all() if puzzle_set.own_mistakes else ():
            _fill(homework, pupil)
        _announce(homework)
    return homework


def withdraw(homework_id: str, user: User) -> Homework:
    """The pupils keep their attempts, their ratings and their practice."""
    with writing():
        homework = selectors.homework_run_by(user, homework_id)
        _announce(homework)
        Homework.objects.filter(pk=homework.pk).delete()
    return homework


def top_up(pupil: User) -> None:
    """A pupil who had too few mistakes gets their new ones, until the homework is due."""
    open_ones = Homework.objects.given_to(pupil).filter(due__gte=Club.get().today())
    for homework in open_ones.filter(puzzle_set__own_mistakes__gt=0):
        _fill(homework, pupil)
        transaction.on_commit(partial(push.send, [push.nudge(homework.group)]))


def _fill(homework: Homework, pupil: User) -> None:
    """Mistakes in games before missed puzzles, and those that are least well learnt first."""
    own = homework.own_items.filter(pupil=pupil)
    cards = Card.objects.filter(user=pupil).exclude(puzzle__in=own.values("puzzle"))
    from_games_first = Case(When(puzzle__source=Source.CLUB, then=0), default=1)
    cards = cards.exclude(puzzle__source=Source.OWN).order_by(from_games_first, "due", "-pk")
    room = max(0, homework.puzzle_set.own_mistakes - own.count())
    OwnItem.objects.bulk_create(
        (
            OwnItem(homework=homework, pupil=pupil, puzzle_id=each.puzzle_id)
            for each in cards[:room]
        ),
        ignore_conflicts=True,
    )


def _announce(homework: Homework) -> None:
    grid = [push.hurry(homework.group)]
    transaction.on_commit(lambda: push.send(grid))
    call_away(list(homework.school_class.pupils.values_list("pk", flat=True)), None)
