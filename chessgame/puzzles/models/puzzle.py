from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from club.accounts.models import User

LONGEST_PROMPT = 300


class Source(models.TextChoices):
    STARTER = "starter", _("Starter set")
    IMPORTED = "imported", _("From Lichess")
    CLUB = "club", _("From games")
    OWN = "own", _("By teachers")


# Those that belong to nobody, and that everyone may try.
SHARED = (Source.STARTER, Source.IMPORTED)


class Puzzle(models.Model):
    """There may be millions, so every query starts from an index."""

    source = models.CharField(max_length=8, choices=Source)
    # The solver is to move.
    fen = models.CharField(max_length=100)
    # The opponent's move that led there, and the position before it. A teacher's may have none.
    lead_in = models.CharField(max_length=5, blank=True)
    before = models.CharField(max_length=100, blank=True)

    # These three leave the server only through `puzzles.gate`. A line has both sides' moves in
    # UCI, with spaces between, and ends with the solver's.
    solution = models.TextField()
    other_answers = models.JSONField(default=list)
    # The lines that an engine finds as good. Null until it has looked, as it does at a teacher's.
    second_solutions = models.JSONField(null=True)

    prompt = models.CharField(max_length=LONGEST_PROMPT, blank=True)
    # With spaces between. Each also has a `Tag`, to be found by.
    themes = models.CharField(max_length=300, blank=True)
    rating = models.SmallIntegerField()
    deviation = models.SmallIntegerField()

    # The engine's key of a shared puzzle's position, by which it is there only once.
    key = models.BigIntegerField(null=True, unique=True)
    # Its id at Lichess.
    origin = models.CharField(max_length=20, blank=True)
    # The teacher who made it, or the player whose mistake it was.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, "+", null=True, db_index=False
    )

    class Meta:
        indexes = [
            models.Index(fields=["source", "id"], name="puzzles_by_age"),
            models.Index(fields=["source", "rating"], name="puzzles_by_rating"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "source", "fen", "solution"],
                condition=Q(owner__isnull=False),
                name="one_puzzle_an_owner",
            ),
            models.CheckConstraint(
                name="shared_or_owned",
                condition=Q(source__in=["starter", "imported"], owner=None, key__isnull=False)
                | Q(source__in=["club", "own"], owner__isnull=False, key=None),
            ),
            models.CheckConstraint(condition=~Q(solution=""), name="puzzles_have_solutions"),
        ]

    def __str__(self) -> str:
        return str(self.pk)

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.pk])

    def is_made_by(self, user: User) -> bool:
        return self.source == Source.OWN and self.owner_id == user.pk

    @property
    def lines(self) -> list[list[str]]:
        return [line.split() for line in (self.solution, *self.other_answers)]

    @property
    def is_black(self) -> bool:
        return " b " in self.fen


class Tag(models.Model):
    """A puzzle under one of its themes. It repeats what the indexes need."""

    puzzle = models.ForeignKey(Puzzle, models.CASCADE, "tags")
    theme = models.CharField(max_length=20)
    source = models.CharField(max_length=8, choices=Source)
    rating = models.SmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["theme", "source", "rating"], name="tags_by_rating")]
        constraints = [
            models.UniqueConstraint(fields=["theme", "source", "puzzle"], name="one_tag_a_theme")
        ]

    def __str__(self) -> str:
        return self.theme


class Mistake(models.Model):
    """Where in its owner's games a puzzle comes from."""

    puzzle = models.OneToOneField(Puzzle, models.CASCADE, primary_key=True, related_name="mistake")
    game = models.ForeignKey("games.Game", models.PROTECT, "+")
    # The move's number in the game, counting from 1, and its SAN.
    ply = models.PositiveIntegerField()
    played = models.CharField(max_length=10)
    played_at = models.DateTimeField()
    # As in `tactics.mistakes`. For a win that was allowed, the solver takes the opponent's side.
    kind = models.CharField(max_length=10)

    def __str__(self) -> str:
        return f"{self.game_id}: {self.played}"


class Backlog(models.Model):
    """A finished game whose mistakes have not all been looked at."""

    game = models.OneToOneField("games.Game", models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.game_id
