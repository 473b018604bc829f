"""What a class finds hard, and how far each of its pupils has come."""

from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils.translation import ngettext

from club.accounts.models import Club, User
from club.classes.models import SchoolClass
from club.classes.selectors import by_name

from ...first_steps.progress import Path, paths_of
from ..listing import themes_in_stock
from ..models import Attempt, Mistake, Solver
from ..models.solver import START
from ..themes import LESSONS, THEMES

MOST_GAPS = 3


class Gap(NamedTuple):
    theme: str
    pupils: int
    # The first day of the month that it is about.
    month: date

    @property
    def in_words(self) -> str:
        if self.month == Club.get().today().replace(day=1):
            text = ngettext(
                "%(count)d pupil missed %(theme)s this month",
                "%(count)d pupils missed %(theme)s this month",
                self.pupils,
            )
        else:
            text = ngettext(
                "%(count)d pupil missed %(theme)s last month",
                "%(count)d pupils missed %(theme)s last month",
                self.pupils,
            )
        return text % {"count": self.pupils, "theme": THEMES[self.theme].plural}


class Learner(NamedTuple):
    pupil: User
    rating: int | None
    tried: int
    solved: int
    path: Path


def gaps_of(school_class: SchoolClass) -> list[Gap]:
    """The themes that most pupils missed, in puzzles or in games. A new month has none at first."""
    month = Club.get().today().replace(day=1)
    last_month = (month - timedelta(days=1)).replace(day=1)
    return _gaps_since(school_class, month) or _gaps_since(school_class, last_month)


def learners_of(school_class: SchoolClass) -> list[Learner]:
    pupils = by_name(school_class.pupils.all())
    firsts = Attempt.objects.filter(user__in=pupils, number=1, decided_at__isnull=False).order_by()
    counted = firsts.values_list("user").annotate(
        Count("pk"), n=Count("pk", filter=Q(missed=False))
    )
    counts = {pupil: (tried, solved) for pupil, tried, solved in counted}
    ratings = dict(Solver.objects.filter(user__in=pupils).values_list("user", "rating"))
    paths = paths_of(pupils)
    return [
        Learner(
            pupil,
            round(ratings.get(pupil.pk, START)) if pupil.pk in counts else None,
            *counts.get(pupil.pk, (0, 0)),
            paths[pupil.pk],
        )
        for pupil in pupils
    ]


def _gaps_since(school_class: SchoolClass, month: date) -> list[Gap]:
    pupils, start = school_class.pupils.values("pk"), Club.get().start_of(month)
    missed = Attempt.objects.filter(user__in=pupils, decided_at__gte=start, missed=True)
    made = Mistake.objects.filter(puzzle__owner__in=pupils, played_at__gte=start)
    who = defaultdict[str, set[int]](set)
    for rows, person in ((missed.order_by(), "user"), (made, "puzzle__owner")):
        for themes, pupil in rows.values_list("puzzle__themes", person).distinct():
            for theme in themes.split():
                who[theme].add(pupil)
    teachable = [theme for theme in LESSONS if theme in who]
    in_stock = set(themes_in_stock()) if teachable else set()
    gaps = [Gap(theme, len(who[theme]), month) for theme in teachable if theme in in_stock]
    return sorted(gaps, key=lambda gap: -gap.pupils)[:MOST_GAPS]
