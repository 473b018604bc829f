"""Lists of puzzles, newest first. Each source is read along its own index."""

from typing import Any

from django.db.models import QuerySet

from club.accounts.models import User

from . import access
from .models import SHARED, Puzzle, Source, Tag
from .themes import DIFFICULTIES, THEMES


def page_of_puzzles(
    user: User, *, limit: int, before: int = 0, source: str = "", player: str = "", **wanted: str
) -> tuple[list[Puzzle], int | None]:
    """A page, and the `before` of the next. `player` leaves only that person's mistakes."""
    owner = access.solver_called(user, player) if player else None
    sources = [Source.CLUB] if owner else Source.values
    ids: list[int] = []
    for each in (each for each in sources if source in ("", each)):
        rows, field = _matching(user, each, **wanted)
        rows = rows.filter(owner=owner) if owner else rows
        rows = rows.filter(**{f"{field}__lt": before}) if before else rows
        ids += rows.order_by(f"-{field}").values_list(field, flat=True)[: limit + 1]
    ids.sort(reverse=True)
    found = Puzzle.objects.filter(pk__in=ids[:limit]).select_related("mistake", "owner")
    return list(found.order_by("-pk")), ids[limit - 1] if ids[limit:] else None


def themes_in_stock() -> list[str]:
    tags = Tag.objects.filter(source__in=SHARED)
    return [theme for theme in THEMES if tags.filter(theme=theme).exists()]


def shelf(source: str, theme: str) -> tuple[QuerySet[Any], str]:
    """Rows that have a `rating`, one for each such shared puzzle; and the field with its id."""
    if theme:
        return Tag.objects.filter(theme=theme, source=source), "puzzle_id"
    return Puzzle.objects.filter(source=source), "pk"


def _matching(
    user: User, source: str, theme: str = "", difficulty: str = ""
) -> tuple[QuerySet[Any], str]:
    if source in SHARED:
        rows, field = shelf(source, theme)
    else:
        rows, field = access.visible(user, source), "pk"
        rows = rows.filter(tags__theme=theme, tags__source=source) if theme else rows
    if band := DIFFICULTIES.get(difficulty):
        rows = rows.filter(rating__range=(band.low, band.high))
    return rows, field
