from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from club.accounts.models import User
from club.games.models.game import new_id

from .puzzle import Puzzle

LONGEST_NAME = 100


class PuzzleSet(models.Model):
    """Some puzzles in order, or so many of each pupil's own mistakes."""

    id = models.CharField(primary_key=True, max_length=8, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    name = models.CharField(max_length=LONGEST_NAME)
    own_mistakes = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "id"]
        constraints = [models.CheckConstraint(condition=~Q(name=""), name="sets_have_names")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("puzzle-set", args=[self.id])


class Item(models.Model):
    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, "items", db_index=False)
    place = models.PositiveSmallIntegerField()
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, "items")

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["puzzle_set", "place"], name="one_item_a_place"),
            models.UniqueConstraint(fields=["puzzle_set", "puzzle"], name="once_in_a_set"),
        ]

    def __str__(self) -> str:
        return f"{self.puzzle_set_id} {self.place}"


class HomeworkQuerySet(models.QuerySet["Homework"]):
    def given_to(self, pupil: User) -> Self:
        return self.filter(school_class__pupils=pupil, school_class__archived_at=None)

    def asking(self, pupil: User, puzzle: Puzzle) -> Self:
        fixed = Item.objects.filter(puzzle=puzzle).values("puzzle_set")
        own = OwnItem.objects.filter(puzzle=puzzle, pupil=pupil).values("homework")
        return self.given_to(pupil).filter(Q(puzzle_set__in=fixed) | Q(pk__in=own))


class Homework(models.Model):
    """A set that a class was given. Only attempts since then count for it."""

    id = models.CharField(primary_key=True, max_length=8, default=new_id, editable=False)
    puzzle_set = models.ForeignKey(PuzzleSet, models.PROTECT, "given", db_index=False)
    school_class = models.ForeignKey("classes.SchoolClass", models.CASCADE, "homework")
    given_at = models.DateTimeField()
    # Until the end of this day in the club's time zone.
    due = models.DateField()

    objects = HomeworkQuerySet.as_manager()

    class Meta:
        ordering = ["due", "given_at"]
        constraints = [
            models.UniqueConstraint(fields=["puzzle_set", "school_class"], name="given_once")
        ]

    def __str__(self) -> str:
        return str(self.puzzle_set)

    def get_absolute_url(self) -> str:
        return reverse("homework", args=[self.id])

    @property
    def group(self) -> str:
        return f"homework.{self.id}"


class OwnItem(models.Model):
    """One of the puzzles that a set of their own mistakes came to for a pupil."""

    homework = models.ForeignKey(Homework, models.CASCADE, "own_items", db_index=False)
    pupil = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, "own_items")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["homework", "pupil", "puzzle"], name="once_a_pupil")
        ]

    def __str__(self) -> str:
        return f"{self.homework_id} {self.pupil_id} {self.puzzle_id}"
