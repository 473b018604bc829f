from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from club.games.models.game import new_id

LONGEST_NAME = 100
SIDES = ("white", "black")


class Study(models.Model):
    """Only its owner changes it. It is private until it has `classes`, or is the `club`'s too."""

    id = models.CharField(primary_key=True, max_length=8, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "studies")
    name = models.CharField(max_length=LONGEST_NAME)
    club = models.BooleanField(default=False)
    classes = models.ManyToManyField("classes.SchoolClass", related_name="studies")
    # Of its name and its sharing. Each chapter has its own.
    version = models.PositiveIntegerField(default=1)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-changed_at", "id"]
        constraints = [models.CheckConstraint(condition=~Q(name=""), name="studies_have_names")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("study", args=[self.id])


class Chapter(models.Model):
    id = models.CharField(primary_key=True, max_length=8, default=new_id, editable=False)
    study = models.ForeignKey(Study, models.CASCADE, "chapters")
    place = models.PositiveIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)
    rules = models.CharField(max_length=10)
    # The side at the bottom.
    orientation = models.CharField(max_length=5, default=SIDES[0])
    hides_moves = models.BooleanField(default=False)
    # What its file said, if it came from one.
    tags = models.JSONField(default=dict)
    # As `trees.tree.flatten` gives them. They leave the server only through `studies.gate`.
    nodes = models.JSONField()
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["study", "place"], name="one_chapter_a_place"),
            models.CheckConstraint(condition=Q(orientation__in=SIDES), name="a_side_at_the_bottom"),
        ]

    def __str__(self) -> str:
        return self.name
