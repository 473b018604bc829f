"""Choosing puzzles. Each choice reads a few rows beside one place in an index."""

import random
from collections.abc import Collection
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from club.accounts.models import Club, User
from club.base.refusals import NotFound

from ..listing import shelf
from ..models import SHARED, Attempt, Puzzle, Solver, Source
from .ratings import HIGHEST

# From the solver's rating. A little below it, so that most should be solved.
EASIEST, HARDEST = -250, 50
NEIGHBOURS = 12
# A prime, by which the days stride through the starter set.
STRIDE = 7919


def rating_of(user: User) -> int:
    return round((Solver.objects.filter(user=user).first() or Solver()).rating)


def next_for(user: User, theme: str = "", after: int = 0) -> Puzzle:
    """One that they have not tried, while there is one. It is not the one just skipped."""
    target = rating_of(user) + random.randint(EASIEST, HARDEST)
    ids = nearest(target, theme, NEIGHBOURS, but=[after], new_to=[user.pk])
    ids = ids or nearest(target, theme, 4 * NEIGHBOURS, but=[after])
    if not ids:
        raise NotFound(_("There are no puzzles with this theme."))
    return Puzzle.objects.get(pk=random.choice(ids))


def nearest(
    rating: int,
    theme: str,
    count: int,
    but: Collection[int] = (),
    new_to: Collection[int] = (),
    within: tuple[int, int] = (0, HIGHEST),
) -> list[int]:
    """The ids of the shared puzzles that lie nearest to a rating."""
    found: list[tuple[int, int]] = []
    for source in SHARED:
        rows = _unused(source, theme, but, new_to)
        found += rows.filter(rating__range=(rating, within[1])).order_by("rating")[:count]
        found += rows.filter(rating__range=(within[0], rating - 1)).order_by("-rating")[:count]
    return [pk for _rating, pk in sorted(found, key=lambda row: abs(row[0] - rating))[:count]]


def of_the_day() -> Puzzle:
    """The same for the whole club, whatever is imported or solved during the day."""
    longer = Puzzle.objects.filter(source=Source.STARTER, solution__contains=" ").order_by("pk")
    if not (count := longer.count()):
        raise NotFound(_("There is no puzzle of the day."))
    return longer[Club.get().today().toordinal() * STRIDE % count]


def _unused(
    source: str, theme: str, but: Collection[int], new_to: Collection[int]
) -> QuerySet[Any, Any]:
    rows, field = shelf(source, theme)
    rows = rows.exclude(**{f"{field}__in": but})
    if new_to:
        rows = rows.filter(~Exists(Attempt.objects.filter(user__in=new_to, puzzle=OuterRef(field))))
    return rows.values_list("rating", field)
