"""How a solver is getting on, over all and by theme. Only first attempts count."""

from typing import NamedTuple

from django.db.models import Count, Q

from club.accounts.models import User

from ..models import Attempt, Card
from ..themes import LESSONS, THEMES, Theme
from . import picking, practice

LONGEST_HISTORY = 200
# A theme is called strong or weak only after so many tries, and from or below these shares.
ENOUGH, STRONG, WEAK = 3, 0.75, 0.5


class Skill(NamedTuple):
    theme: str
    tried: int
    solved: int

    @property
    def words(self) -> Theme:
        return THEMES[self.theme]

    @property
    def share(self) -> float:
        return self.solved / self.tried

    @property
    def verdict(self) -> str | None:
        if self.tried < ENOUGH or WEAK <= self.share < STRONG:
            return None
        return "strong" if self.share >= STRONG else "weak"


class Progress(NamedTuple):
    rating: int
    # After each rated attempt, oldest first.
    history: list[int]
    tried: int
    solved: int
    to_practise: int
    in_practice: int
    # Weakest first.
    skills: list[Skill]


def progress_of(user: User) -> Progress:
    firsts = Attempt.objects.filter(user=user, number=1, decided_at__isnull=False)
    counts = {"tried": Count("pk"), "solved": Count("pk", filter=Q(missed=False))}
    by_theme = firsts.order_by().values_list("puzzle__tags__theme").annotate(**counts)
    skills = [Skill(*row) for row in by_theme if row[0] in LESSONS]
    rated = firsts.filter(rating__isnull=False).order_by("-decided_at")[:LONGEST_HISTORY]
    return Progress(
        rating=picking.rating_of(user),
        history=[rating or 0 for rating in rated.values_list("rating", flat=True)][::-1],
        to_practise=practice.count_for_today(user),
        in_practice=Card.objects.filter(user=user).count(),
        skills=sorted(skills, key=lambda skill: (skill.share, -skill.tried, skill.theme)),
        **firsts.aggregate(**counts),
    )
